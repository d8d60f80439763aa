import type { SideId } from '../gen1/index.ts';
import { chanceAfterChoices, chanceAt } from './chances.ts';
import { decisionAt, glanceAt, type Mistake, mistakeIn } from './mistakes.ts';
import type { BattleRecord } from './record.ts';
import { luckOf, playsOf, type Swing } from './swings.ts';
import { GUESSES, Worlds } from './worlds.ts';

export const MOST_TURNING_POINTS = 3;
/** A longer battle gets less search at each moment, so that its review takes no longer than one of this length. */
const MOMENTS_AT_FULL_EFFORT = 120;
/** A choice gets a long look if a glance says that it may have cost this much, and it is among the most suspect. */
const SUSPECT_COST = 0.04;
const MOST_LONG_LOOKS = 30;
const LEAST_SWING = 0.1;
const MOST_SWINGS = 12;

/** Plain JSON. The same record always gives the same review. */
export interface Review {
  /** The first side's chance to win at each of the record's moments. */
  readonly chances: readonly number[];
  /** The same chance at the start of each turn. */
  readonly turns: readonly { readonly turn: number; readonly winChance: number }[];
  /** Both lists are in the order of the battle. */
  readonly mistakes: readonly Mistake[];
  readonly swings: readonly Swing[];
}

export type TurningPoint = Mistake | Swing;

const byMoment = (first: TurningPoint, second: TurningPoint): number => first.moment - second.moment;

function findMistakes(worlds: Worlds, effort: number): Mistake[] {
  return worlds.moments
    .flatMap((_, index) => ([0, 1] as const).flatMap((side) => decisionAt(worlds, index, side) ?? []))
    .map((decision) => ({ decision, cost: glanceAt(worlds, decision, effort) }))
    .filter(({ cost }) => cost >= SUSPECT_COST)
    .sort((first, second) => second.cost - first.cost)
    .slice(0, MOST_LONG_LOOKS)
    .flatMap(({ decision }) => mistakeIn(worlds, decision) ?? [])
    .sort(byMoment);
}

/** Splits a change into what the two choices did and what the dice then did, and names the larger part. */
function swingAt(
  worlds: Worlds,
  chances: readonly number[],
  index: number,
  mistakes: readonly Mistake[],
): Swing | undefined {
  const moment = worlds.moments[index]!;
  const change = chances[index + 1]! - chances[index]!;
  const gainer = change > 0 ? 0 : 1;
  const byChoices = Math.sign(change) * (chanceAfterChoices(worlds, moment) - chances[index]!);
  const byDice = Math.abs(change) - byChoices;
  const place = { moment: index, turn: moment.view.turn, gainer, size: Math.abs(change) } as const;
  if (byDice > byChoices) return { ...place, cause: 'dice', ...luckOf(moment, gainer) };
  const plays = playsOf(moment);
  const isMistake = mistakes.some((mistake) => mistake.moment === index && mistake.side !== gainer);
  return plays && !isMistake ? { ...place, cause: 'read', plays } : undefined;
}

export function reviewBattle(record: BattleRecord): Review {
  const worlds = new Worlds(record);
  const { moments } = worlds;
  const effort = Math.min(1, MOMENTS_AT_FULL_EFFORT / moments.length);
  const chances = moments.map((moment) => chanceAt(worlds, moment, Math.ceil(GUESSES * effort)));
  const mistakes = findMistakes(worlds, effort);
  const sizeAt = (index: number): number => Math.abs(chances[index + 1]! - chances[index]!);
  const swings = moments
    .flatMap(({ kind }, index) => (kind === 'turn' && sizeAt(index) >= LEAST_SWING ? index : []))
    .sort((first, second) => sizeAt(second) - sizeAt(first))
    .slice(0, MOST_SWINGS)
    .flatMap((index) => swingAt(worlds, chances, index, mistakes) ?? [])
    .sort(byMoment);
  const turns = moments.flatMap(({ kind, view }, index) =>
    kind === 'turn' ? { turn: view.turn, winChance: chances[index]! } : [],
  );
  return { chances, turns, mistakes, swings };
}

const sizeOf = (point: TurningPoint): number => ('cost' in point ? point.cost : point.size);

/**
 * The few moments that mattered most, in order. A `reader` who played learns most from their own mistakes, so the two
 * worst of those come before anything else.
 */
export function turningPoints({ mistakes, swings }: Review, reader?: SideId): TurningPoint[] {
  const largestFirst = [...mistakes, ...swings].sort((first, second) => sizeOf(second) - sizeOf(first));
  const own = largestFirst
    .filter((point) => 'cost' in point && point.side === reader)
    .slice(0, MOST_TURNING_POINTS - 1);
  return [...own, ...largestFirst]
    .filter(({ moment }, index, all) => all.findIndex((other) => other.moment === moment) === index)
    .slice(0, MOST_TURNING_POINTS)
    .sort(byMoment);
}

/** The largest change that went the winner's way, or either way if nobody won. */
export function decidingPoint({ mistakes, swings }: Review, winner: number | null): TurningPoint | undefined {
  return [...mistakes, ...swings]
    .filter((point) => winner === null || ('cost' in point ? point.side !== winner : point.gainer === winner))
    .sort((first, second) => sizeOf(second) - sizeOf(first))[0];
}
