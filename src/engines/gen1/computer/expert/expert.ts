import type { Format } from '../../../formats/formats.ts';
import type { Random } from '../../../rng.ts';
import type { Choice } from '../../choices.ts';
import { foeView, limitStats, rebuildBattle } from '../../rebuild.ts';
import type { Battle } from '../../state/battle.ts';
import type { PlayerView } from '../../view.ts';
import { Guesser } from '../guess.ts';
import { type Candidate, gapBetween, LEAST_PRIOR, Weighing } from './weighing.ts';

/** The network judges well enough that a trial needs only this many updates. */
const HORIZON = 2;
/** Choices are compared after each batch of this many worlds. */
const BATCH = 4;
/** A choice is dropped once even this many standard errors would not put it ahead by more than a negligible lead. */
const CONFIDENCE = 2.5;
const NEGLIGIBLE_LEAD = 0.002;
/** What it is worth, in chance to win, that the network likes a choice e times as much. Part of that fades with each world. */
const PRIOR_WEIGHT = { lasting: 0.004, fading: 0.02 };

/** A candidate's mean value, with a small bonus for being a choice that the network likes. */
function worthOf({ values, total, prior }: Candidate): number {
  const weight = PRIOR_WEIGHT.lasting + PRIOR_WEIGHT.fading / values.length;
  return total / values.length + weight * Math.log(prior / values.length + LEAST_PRIOR);
}

const leaderOf = (candidates: readonly Candidate[]): Candidate =>
  candidates.reduce((leader, candidate) => (worthOf(candidate) > worthOf(leader) ? candidate : leader));

/** Returns a function that guesses one more battle that fits the view. */
export function battlesFitting(view: PlayerView, random: Random, format?: Format): () => Battle {
  const guesser = new Guesser(foeView(view), format, view);
  return () => {
    const world = rebuildBattle(view, guesser.guess(random).team, random);
    limitStats(world.sides[view.side].foe);
    return world;
  };
}

/** Races the legal choices against each other, until one is left or `budget` updates of the engine are spent. */
export function expertChoice(view: PlayerView, random: Random, budget: number, format?: Format): Choice {
  const legal = view.options.map(({ choice }) => choice);
  const weighing = new Weighing(battlesFitting(view, random, format), view.side, legal, random, HORIZON);
  do {
    for (let world = 0; world < BATCH; world++) weighing.addWorld();
    const leader = leaderOf(weighing.candidates);
    weighing.candidates = weighing.candidates.filter(
      (candidate) =>
        candidate === leader ||
        worthOf(leader) - worthOf(candidate) + NEGLIGIBLE_LEAD < CONFIDENCE * gapBetween(leader, candidate).error,
    );
  } while (weighing.candidates.length > 1 && weighing.spent < budget);
  return leaderOf(weighing.candidates).choice;
}
