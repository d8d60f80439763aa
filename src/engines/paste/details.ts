import { findMove, speciesById } from '../dex/index.ts';
import { MAX_LEVEL, type TeamMember } from '../gen1/team.ts';
import { readMove } from './moves.ts';
import { Mistake, quote } from './problem.ts';
import { DVS, EVS, IVS, readSpread } from './spreads.ts';

const BULLET = /^(?:[\p{Pd}−•◦▪●·*~]|\d[.)]) ?/u;
const SETTING = /^([\p{L} ]+): ?(.*)$/u;
const NATURE = /^\p{L}+ nature$/iu;
/** Showdown writes these for every generation. None of them does anything in the first. */
const LATER_SETTINGS =
  /^(ability|trait|item|nature|gender|shiny|happiness|friendship|pok[eé] ?ball|hidden power|dynamax level|gigantamax|tera type)$/;

/** Whether a line describes the Pokémon above it. */
export function isDetail(text: string): boolean {
  const isSetting = SETTING.test(text) && !/^type: null/i.test(text);
  return BULLET.test(text) || isSetting || NATURE.test(text) || findMove(text) !== undefined;
}

export function isMoveLine(text: string): boolean {
  return !SETTING.test(text) && !NATURE.test(text);
}

function readLevel(text: string): number | Mistake {
  const level = /^\d+$/.test(text) ? Number(text) : 0;
  if (level >= 1 && level <= MAX_LEVEL) return level;
  return new Mistake(`${quote(text)} is not a level. Give a whole number from 1 to ${MAX_LEVEL}.`);
}

/** The member as it stands after one more of its lines. */
export function withDetail(member: TeamMember, text: string): TeamMember | Mistake {
  const change = <Key extends keyof TeamMember>(key: Key, value: TeamMember[Key] | Mistake): TeamMember | Mistake =>
    value instanceof Mistake ? value : { ...member, [key]: value };

  if (isMoveLine(text)) {
    const move = readMove(text.replace(BULLET, ''), speciesById(member.species), member.moves);
    return change('moves', move instanceof Mistake ? move : [...member.moves, move]);
  }
  const [, label = 'nature', value = ''] = SETTING.exec(text) ?? [];
  const setting = label.trim().toLowerCase();
  if (setting === 'level') return change('level', readLevel(value));
  if (setting === 'evs') return change('statExperience', readSpread(value, EVS));
  if (setting === 'ivs') return change('dvs', readSpread(value, IVS));
  if (setting === 'dvs') return change('dvs', readSpread(value, DVS));
  if (LATER_SETTINGS.test(setting)) return member;
  return new Mistake(`${quote(label)} is not something that a Pokémon has. Use Level, EVs or IVs, or remove the line.`);
}
