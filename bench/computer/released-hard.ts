// The `hard` computer of release 0.1.0, kept as a yardstick. It runs on the built engine, as today's does.
import type { Battle, Choice, PlayerView, SideId } from '../../src/engines/gen1/index.ts';
import type { Side } from '../../src/engines/gen1/state/side.ts';
import type { Random } from '../../src/engines/rng.ts';
import { gen1, loadBuilt, Rng } from '../built-engine.ts';

const { randomChoice } = gen1;
const { chance } = await loadBuilt('rng.js');
const { choiceSet } = await loadBuilt('gen1/choices.js');
const { play } = await loadBuilt('gen1/mechanics/turn.js');
const { determinize } = await loadBuilt('gen1/computer/determinize.js');
const { heuristicChoice } = await loadBuilt('gen1/computer/heuristic.js');

export const RELEASED_BUDGET = 150_000;

/** Updates in a rollout. In longer ones luck hides the first choice's effect; shorter ones end before it shows. */
const HORIZON = 12;
/** Some rollouts open with a random reply, so that the search does not count on a predictable opponent. */
const RANDOM_REPLIES_IN_8 = 1;
/** The value of being one healthy Pokémon ahead. A win is worth 1. */
const MARGIN = 0.3;

function heuristicFor(battle: Battle, side: Side): Choice {
  return heuristicChoice(battle, side, choiceSet(side));
}

/** Plays one choice, then the heuristic for both sides until the end or the horizon, and returns the updates that it took. */
function rollOut(battle: Battle, id: SideId, choice: Choice): number {
  const { foe } = battle.sides[id];
  const reply = chance(battle.rng, RANDOM_REPLIES_IN_8, 8)
    ? randomChoice(battle, foe.id, battle.rng)
    : heuristicFor(battle, foe);
  play(battle, id === 0 ? choice : reply, id === 0 ? reply : choice);
  let updates = 1;
  for (; updates < HORIZON && battle.outcome === null; updates++) {
    play(battle, heuristicFor(battle, battle.sides[0]), heuristicFor(battle, battle.sides[1]));
  }
  return updates;
}

/** A healthy Pokémon counts 1. */
function strength({ team }: Side): number {
  let total = 0;
  for (const { hp, status, build } of team) {
    if (hp === 0 || status === 'freeze') continue;
    total += (0.3 + (0.7 * hp) / build.stats.hp) * (status === null ? 1 : 0.75);
  }
  return total;
}

/** How good the end of a rollout is for a side. The margin counts, so that it plays on well when far ahead or behind. */
function valueOf(battle: Battle, id: SideId): number {
  const side = battle.sides[id];
  const margin = strength(side) - strength(side.foe);
  const result =
    battle.outcome === null
      ? Math.tanh(margin)
      : Number(battle.outcome === id) - Number(battle.outcome === side.foe.id);
  return result + MARGIN * margin;
}

const ROLLOUTS_PER_WORLD = 6;
/** Choices are compared after each batch of this many sampled battles. */
const BATCH = 16;
/** A choice is dropped once even this many standard errors would not put it ahead by more than a negligible lead. */
const CONFIDENCE = 2.5;
const NEGLIGIBLE_LEAD = 0.02 * ROLLOUTS_PER_WORLD;
const SEED_RANGE = 2 ** 30;

interface Candidate {
  readonly choice: Choice;
  /** Its total value in each sampled battle. */
  readonly values: number[];
  total: number;
}

/** Tries every candidate in one sampled battle, each with the same luck, and returns the nodes spent. */
function tryInOneWorld(view: PlayerView, random: Random, candidates: readonly Candidate[]): number {
  const world = determinize(view, random);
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
  return meanGap + NEGLIGIBLE_LEAD < (CONFIDENCE * Math.sqrt(spread)) / worlds;
}

/**
 * Races the legal choices against each other over battles sampled from the view, until one is left
 * or `budget` nodes are spent. A node is one update of the engine.
 */
export function releasedHardChoice(view: PlayerView, random: Random, budget: number): Choice {
  let candidates: Candidate[] = view.options.map(({ choice }) => ({ choice, values: [], total: 0 }));
  for (let nodes = 0, worlds = 1; candidates.length > 1 && nodes < budget; worlds++) {
    nodes += tryInOneWorld(view, random, candidates);
    if (worlds % BATCH !== 0) continue;
    const leader = leaderOf(candidates);
    candidates = candidates.filter((candidate) => candidate === leader || couldOvertake(candidate, leader));
  }
  return leaderOf(candidates).choice;
}
