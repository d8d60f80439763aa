import {
  canLearn,
  findMove,
  findSpecies,
  isLaterMove,
  isLaterSpecies,
  MAX_MOVES,
  type Move,
  moveById,
  type MoveId,
  type Species,
  speciesById,
  suggestMove,
  suggestSpecies,
} from '../dex/index.ts';
import { MAX_LEVEL, type TeamMember } from '../gen1/team.ts';
import { unescapeNickname } from './export.ts';
import { cut, Mistake, quote } from './problem.ts';
import { DVS, EVS, IVS, readSpread } from './spreads.ts';

/** Showdown's limit. A longer nickname is cut short. */
export const MAX_NICKNAME_LENGTH = 18;

export interface Heading {
  readonly species: Species;
  readonly nickname?: string;
}

/** Splits `Nickname (Species) (M) @ Item`. A nickname may hold brackets and an @ of its own, so this works from the end. */
function split(text: string): { name: string; nickname: string; gender: string } {
  const withoutItem = text.replace(/ ?@[^()@]*$/, '');
  const gendered = / ?\(([MF♂♀])\)$/i.exec(withoutItem);
  const named = withoutItem.slice(0, gendered?.index);
  const bracketed = /\(([^()]+)\)$/.exec(named);
  return {
    name: bracketed?.[1]?.trim() ?? named,
    nickname: bracketed ? named.slice(0, bracketed.index).trim() : '',
    gender: gendered?.[1] ?? '',
  };
}

/** The line that opens a Pokémon, if this is one. Generation 1 has no genders or items, so they are dropped. */
export function readHeading(text: string): Heading | undefined {
  const { name, nickname, gender } = split(text);
  const species = findSpecies(name) ?? (/^nidoran$/i.test(name) ? findSpecies(name + gender) : undefined);
  if (!species) return undefined;
  if (nickname === '' || nickname === species.name) return { species };
  return { species, nickname: cut(unescapeNickname(nickname), MAX_NICKNAME_LENGTH).trim() };
}

/** Whether this line opens a Pokémon of a later generation. */
export function isLaterHeading(text: string): boolean {
  return !readHeading(text) && isLaterSpecies(split(text).name);
}

/** Explains why a line is not a valid heading. */
export function headingMistake(text: string): Mistake {
  const name = split(text).name || text;
  if (/^nidoran$/i.test(name)) return new Mistake('There are two Nidoran. Write Nidoran-F or Nidoran-M.');
  if (isLaterSpecies(name)) {
    const original = findSpecies(name.split('-')[0] ?? '');
    return new Mistake(`${quote(name)} came after Generation 1. Use ${original?.name ?? 'one of the first 151'}.`);
  }
  const meant = suggestSpecies(name);
  const advice = meant ? `Did you mean ${meant.name}?` : 'Give a species on one line, then moves such as "- Surf".';
  return new Mistake(`${quote(name)} is not a Pokémon. ${advice}`);
}

/** Suggests the learnable move nearest to the wanted one, by category, then type, then power. */
function suggestReplacement(species: Species, known: readonly MoveId[], wanted?: Move): string {
  const difference = ({ type, category, power }: Move): number => {
    if (!wanted) return -power - (species.types.includes(type) ? 1000 : 0);
    return (
      (category === wanted.category ? 0 : 2000) + (type === wanted.type ? 0 : 1000) + Math.abs(power - wanted.power)
    );
  };
  const [nearest] = species.learnable
    .filter((id) => !known.includes(id))
    .map(moveById)
    .sort((a, b) => difference(a) - difference(b));
  return nearest ? `Try ${nearest.name}.` : 'Remove this line.';
}

function unknownMove(name: string, species: Species, known: readonly MoveId[]): Mistake {
  if (name.includes('/')) return new Mistake(`${quote(name)} offers a choice of moves. Keep one of them.`);
  if (isLaterMove(name))
    return new Mistake(`${quote(name)} came after Generation 1. ${suggestReplacement(species, known)}`);
  const meant = suggestMove(name, species.learnable.map(moveById)) ?? suggestMove(name);
  return new Mistake(
    `${quote(name)} is not a move. ${meant ? `Did you mean ${meant.name}?` : suggestReplacement(species, known)}`,
  );
}

/** The move that a line adds to those that the Pokémon knows so far. */
function readMove(name: string, species: Species, known: readonly MoveId[]): MoveId | Mistake {
  if (known.length === MAX_MOVES) {
    return new Mistake(`${quote(name)} would be a fifth move for ${species.name}. Keep four.`);
  }
  const move = findMove(name);
  if (!move) return unknownMove(name, species, known);
  if (known.includes(move.id)) return new Mistake(`${species.name} has ${move.name} twice. Remove one.`);
  if (canLearn(species, move.id)) return move.id;
  return new Mistake(
    `${species.name} can't learn ${move.name} in Generation 1. ${suggestReplacement(species, known, move)}`,
  );
}

const BULLET = /^(?:[\p{Pd}−•◦▪●·*~]|\d[.)]) ?/u;
const SETTING = /^([\p{L} ]+): ?(.*)$/u;
/** A nature, and the newer client's lines for an ability, an item and looks. None does anything in Generation 1. */
const LATER_LINE = /^(?:\p{L}+ nature(?: ?\(.*\))?|\[[^\]]*\](?: ?@.*)?|@ .*|shiny|gigantamax)$/iu;
/** Showdown writes these for every generation. None of them does anything in the first. */
const LATER_SETTINGS =
  /^(ability|trait|item|nature|gender|shiny|happiness|friendship|pok[eé] ?ball|hidden power|dynamax level|gigantamax|tera type)$/;

/** Whether a line describes the Pokémon above it. */
export function isDetail(text: string): boolean {
  const isSetting = SETTING.test(text) && !/^type: null/i.test(text);
  return BULLET.test(text) || isSetting || LATER_LINE.test(text) || findMove(text) !== undefined;
}

export function isMoveLine(text: string): boolean {
  return !SETTING.test(text) && !LATER_LINE.test(text);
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
