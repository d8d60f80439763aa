// Judges a choice by what its player could see, and against all that the opponent might have chosen.
import { CONTINUE, FIRST_SWITCH } from '../gen1/choices.ts';
import { type Candidate, gapBetween, Weighing } from '../gen1/computer/expert/weighing.ts';
import { type Battle, type Choice, choices, type SideId } from '../gen1/index.ts';
import { Rng } from '../rng.ts';
import { choicesBehind } from './chances.ts';
import { playOf } from './moments.ts';
import type { Play } from './record.ts';
import { playOutEach } from './second-opinion.ts';
import { worldAt, type Worlds } from './worlds.ts';

/** What a choice must cost in chance to win, once the search's own error has been taken off. */
export const MISTAKE_COST = 0.1;
export const BLUNDER_COST = 0.2;

interface Look {
  worlds: number;
  horizon: number;
}

/** Every choice gets a glance, and the suspect ones get a long look with fresh guesses and rolls. */
const GLANCE: Look = { worlds: 10, horizon: 2 };
const LONG_LOOK: Look = { worlds: 64, horizon: 6 };
/** A second opinion is asked for at most this many other choices, and only if the network puts them this far ahead. */
const MOST_RIVALS = 3;
const LEAST_LEAD = 0.03;

export interface Mistake {
  /** The index of its moment. */
  readonly moment: number;
  readonly turn: number;
  readonly side: SideId;
  readonly played: Play;
  readonly better: Play;
  /** In chance to win, from 0 to 1. */
  readonly cost: number;
  readonly isBlunder: boolean;
}

/** A choice that a player was seen to make, with the others that the record shows them to have had. */
export interface Decision {
  readonly moment: number;
  readonly side: SideId;
  readonly played: Play;
  /** If its move was never seen, the player is credited with the best of these. */
  readonly behind: readonly Choice[];
  readonly others: ReadonlyMap<Choice, Play>;
}

/** The name of a choice, unless naming it would claim a move or a Pokémon that the record never shows. */
function shownPlay(worlds: Worlds, world: Battle, side: SideId, choice: Choice): Play | undefined {
  const { team } = worlds.last.view.sides[side];
  if (choice === CONTINUE) return { kind: 'stay' };
  if (choice >= FIRST_SWITCH) {
    const seen = team[choice - FIRST_SWITCH];
    return seen ? { kind: 'switch', slot: choice - FIRST_SWITCH, species: seen.species } : undefined;
  }
  const { slot, active } = world.sides[side];
  return choice < team[slot]!.shownMoves.length ? { kind: 'move', move: active.moves[choice]!.id } : undefined;
}

/** It gives nothing if there was nothing else to choose, or if Transform left the player with moves that are unknown. */
export function decisionAt(worlds: Worlds, index: number, side: SideId): Decision | undefined {
  const moment = worlds.moments[index]!;
  const played = playOf(moment, side);
  if (!played || moment.view.sides[side].active.transformedInto !== null) return undefined;
  // The guess with the fewest moves has only choices that are legal in every guess.
  const { slot } = moment.view.sides[side].active;
  const sparest = worlds.guesses.reduce((least, teams) =>
    teams[side][slot]!.moves.length < least[side][slot]!.moves.length ? teams : least,
  );
  const world = worldAt(moment, sparest, Rng.seeded(0));
  const behind = choicesBehind(world, side, played);
  const others = new Map<Choice, Play>();
  for (const choice of choices(world, side)) {
    const play = behind.includes(choice) ? undefined : shownPlay(worlds, world, side, choice);
    if (play) others.set(choice, play);
  }
  return behind.length > 0 && others.size > 0 ? { moment: index, side, played, behind, others } : undefined;
}

function guessesFor(worlds: Worlds, { moment, side }: Decision, seed: number): [() => Battle, Rng] {
  const random = Rng.seeded(moment, side, seed);
  return [worlds.imaginedBy(side, worlds.moments[moment]!, random), random];
}

/** Has the network weigh the choices. It returns the best that the player may have made, and the others, best first. */
function weigh(worlds: Worlds, decision: Decision, look: Look): { played: Candidate; rivals: Candidate[] } {
  const { side, behind, others } = decision;
  const [guessWorld, random] = guessesFor(worlds, decision, look.horizon);
  const weighing = new Weighing(guessWorld, side, [...behind, ...others.keys()], random, look.horizon);
  for (let world = 0; world < look.worlds; world++) weighing.addWorld();
  const bestFirst = weighing.candidates.toSorted((first, second) => second.total - first.total);
  return {
    played: bestFirst.find(({ choice }) => behind.includes(choice))!,
    rivals: bestFirst.filter(({ choice }) => others.has(choice)),
  };
}

/** The most that the choice may well have cost, from a quick search. */
export function glanceAt(worlds: Worlds, decision: Decision, effort: number): number {
  const { played, rivals } = weigh(worlds, decision, { ...GLANCE, worlds: Math.max(2, GLANCE.worlds * effort) });
  const { gap, error } = gapBetween(rivals[0]!, played);
  return gap + error;
}

/** A choice's cost is the mean of two opinions: the network's, which has to find it clearly worse, and the policy's. */
export function mistakeIn(worlds: Worlds, decision: Decision): Mistake | undefined {
  const { moment, side, others } = decision;
  const { played, rivals } = weigh(worlds, decision, LONG_LOOK);
  const leads = rivals
    .slice(0, MOST_RIVALS)
    .map((rival) => ({ choice: rival.choice, ...gapBetween(rival, played) }))
    .filter(({ gap, error }) => gap > error && gap >= LEAST_LEAD);
  if (leads.length === 0) return undefined;

  const [guessWorld, random] = guessesFor(worlds, decision, 0);
  const [asPlayed, ...instead] = playOutEach(
    guessWorld,
    side,
    [played, ...leads].map(({ choice }) => choice),
    random,
  );
  const [best] = leads
    .map(({ choice, ...first }, index) => {
      const second = gapBetween(instead[index]!, asPlayed!);
      const cost = (first.gap + second.gap) / 2;
      return { choice, cost, leastCost: cost - Math.hypot(first.error, second.error) / 2 };
    })
    .sort((first, second) => second.leastCost - first.leastCost);
  const { choice, cost, leastCost } = best!;
  if (leastCost < MISTAKE_COST) return undefined;
  const { turn } = worlds.moments[moment]!.view;
  const isBlunder = leastCost >= BLUNDER_COST;
  return { moment, turn, side, played: decision.played, better: others.get(choice)!, cost, isBlunder };
}
