import { type Random, Rng } from '../../rng.ts';
import type { Choice } from '../choices.ts';
import type { PlayerView } from '../view.ts';
import { imagine } from './imagine.ts';
import { rollOut, valueOf } from './rollout.ts';

const ROLLOUTS_PER_WORLD = 6;
/** Choices are compared after each batch of this many imagined battles. */
const BATCH = 16;
/** A choice is dropped once even this many standard errors would not put it ahead by more than a trifle. */
const CONFIDENCE = 2.5;
const TRIFLE = 0.02 * ROLLOUTS_PER_WORLD;
const SEED_RANGE = 2 ** 30;

interface Candidate {
  readonly choice: Choice;
  /** Its total value in each imagined battle. */
  readonly values: number[];
  total: number;
}

/** Tries every candidate in one imagined battle, each with the same luck, and returns the nodes spent. */
function tryInOneWorld(view: PlayerView, random: Random, candidates: readonly Candidate[]): number {
  const world = imagine(view, random);
  const scratch = world.clone();
  const luck = Array.from({ length: ROLLOUTS_PER_WORLD }, () => Rng.seeded(random.below(SEED_RANGE)));
  let nodes = 0;
  for (const candidate of candidates) {
    let value = 0;
    for (const rng of luck) {
      scratch.copyFrom(world);
      scratch.rng.copyFrom(rng);
      nodes += rollOut(scratch, view.side, candidate.choice);
      value += valueOf(scratch, view.side);
    }
    candidate.values.push(value);
    candidate.total += value;
  }
  return nodes;
}

function leaderOf(candidates: readonly Candidate[]): Candidate {
  return candidates.reduce((leader, candidate) => (candidate.total > leader.total ? candidate : leader));
}

/** A paired test, since both met the same battles and the same luck. */
function couldOvertake(candidate: Candidate, leader: Candidate): boolean {
  const worlds = leader.values.length;
  const meanGap = (leader.total - candidate.total) / worlds;
  const spread = leader.values.reduce(
    (sum, value, world) => sum + (value - candidate.values[world]! - meanGap) ** 2,
    0,
  );
  return meanGap + TRIFLE < (CONFIDENCE * Math.sqrt(spread)) / worlds;
}

/**
 * Races the legal choices against each other over battles imagined from the view, until one is left
 * or `budget` nodes are spent. A node is one update of the engine.
 */
export function searchChoice(view: PlayerView, random: Random, budget: number): Choice {
  let candidates: Candidate[] = view.options.map(({ choice }) => ({ choice, values: [], total: 0 }));
  for (let nodes = 0, worlds = 1; candidates.length > 1 && nodes < budget; worlds++) {
    nodes += tryInOneWorld(view, random, candidates);
    if (worlds % BATCH !== 0) continue;
    const leader = leaderOf(candidates);
    candidates = candidates.filter((candidate) => candidate === leader || couldOvertake(candidate, leader));
  }
  return leaderOf(candidates).choice;
}
