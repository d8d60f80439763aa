import type { Stats } from '../dex/index.ts';
import { MAX_DV, MAX_STAT_EXPERIENCE, sameStats } from '../gen1/team.ts';
import { Mistake, quote } from './problem.ts';

/** How one line of a paste, such as `IVs: 2 Atk / 28 Spe`, maps to what the cartridge stores. */
export interface Scale {
  readonly label: string;
  readonly highest: number;
  readonly best: number;
  fromPaste(value: number): number;
  toPaste(value: number): number;
}

/** A stat grows with every four EVs, so 252 to 255 are all full. */
const FULL_EVS = 252;

export const EVS: Scale = {
  label: 'EVs',
  highest: 255,
  best: MAX_STAT_EXPERIENCE,
  fromPaste: (evs) => (evs >= FULL_EVS ? MAX_STAT_EXPERIENCE : evs ** 2),
  toPaste: (experience) => Math.min(FULL_EVS, Math.ceil(Math.sqrt(experience))),
};

export const IVS: Scale = {
  label: 'IVs',
  highest: 31,
  best: MAX_DV,
  fromPaste: (ivs) => ivs >> 1,
  toPaste: (dvs) => dvs * 2,
};

export const DVS: Scale = {
  label: 'DVs',
  highest: MAX_DV,
  best: MAX_DV,
  fromPaste: (dvs) => dvs,
  toPaste: (dvs) => dvs,
};

type PastedStat = keyof Stats | 'specialDefense';

const STAT_SPELLINGS: readonly (readonly [RegExp, PastedStat])[] = [
  [/^hp$/, 'hp'],
  [/^(atk|attack)$/, 'attack'],
  [/^(def|defen[sc]e)$/, 'defense'],
  [/^(spa|spc|satk|spatk|special)$/, 'special'],
  [/^(spd|sdef|spdef)$/, 'specialDefense'],
  [/^(spe|speed)$/, 'speed'],
];

/** A stat that the line leaves out is at its best. There is one Special: SpA gives it, or else SpD. */
export function readSpread(text: string, scale: Scale): Stats | Mistake {
  const given: Partial<Record<PastedStat, number>> = {};
  for (const part of text.split(/[/,]/).map((each) => each.trim())) {
    if (part === '') continue;
    const [, digits, name = ''] = /^(\d+) ?([a-z. ]+)$/i.exec(part) ?? [];
    const stat = STAT_SPELLINGS.find(([spelling]) => spelling.test(name.toLowerCase().replace(/[. ]/g, '')))?.[1];
    if (!stat) {
      return new Mistake(
        `${quote(part)} is not a number and a stat. Write it like "${scale.toPaste(scale.best)} Atk", with HP, Atk, Def, SpA, SpD or Spe.`,
      );
    }
    if (Number(digits) > scale.highest) {
      return new Mistake(`${quote(part)} is too high. ${scale.label} go from 0 to ${scale.highest}.`);
    }
    if (stat in given) return new Mistake(`${quote(part)} gives that stat a second time. Keep one; Speed is Spe.`);
    given[stat] = scale.fromPaste(Number(digits));
  }
  const { specialDefense = scale.best, ...stats } = given;
  return { ...sameStats(scale.best), special: specialDefense, ...stats };
}

/** No line if all are at their best. Otherwise it names every stat, since Showdown takes a missing EV for 0. */
export function spreadLines(stats: Stats, scale: Scale): string[] {
  const { hp, attack, defense, special, speed } = stats;
  const columns = Object.entries({ HP: hp, Atk: attack, Def: defense, SpA: special, SpD: special, Spe: speed });
  if (columns.every(([, value]) => scale.toPaste(value) === scale.toPaste(scale.best))) return [];
  return [`${scale.label}: ${columns.map(([name, value]) => `${scale.toPaste(value)} ${name}`).join(' / ')}`];
}
