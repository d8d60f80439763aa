// Weighs both sides' choices together. In each guessed battle it tries all of the player's choices against a few
// replies, and all of the replies against one choice. Each side leans more and more towards what has worked for it.
import { type Random, Rng } from '../../../rng.ts';
import { type Choice, choices, choiceSet, CONTINUE, FIRST_SWITCH } from '../../choices.ts';
import type { SideId } from '../../events.ts';
import { play } from '../../mechanics/turn.ts';
import type { Battle } from '../../state/battle.ts';
import type { Side } from '../../state/side.ts';
import { type Profiles, profilesOf } from '../matchups.ts';
import { playByNetwork, trainedNetwork } from './play-on.ts';

const TRIALS_PER_WORLD = 3;
/** A lead of this much chance to win makes a choice e times as likely. */
const TEMPERATURE = 0.02;
/** The network's prior is raised to this power, because real players are less predictable than it is. */
const TRUST = 0.6;
/** A lead is averaged as if there had been this many more trials with none, so that a lucky start counts for little. */
const DOUBT = 6;
const SEED_RANGE = 2 ** 30;
/** No choice's prior is taken to be less than this, so that the search can overrule the network. */
export const LEAST_PRIOR = 0.003;

export interface Tally {
  /** The player's mean chance to win after a choice, in each world. */
  readonly values: number[];
  total: number;
}

export interface Candidate extends Tally {
  readonly choice: Choice;
  /** The sum over the worlds of the chance that the network would choose it. */
  prior: number;
}

/** The mean difference between two choices in the same worlds, and its standard error. */
export function gapBetween(first: Tally, second: Tally): { gap: number; error: number } {
  const worlds = first.values.length;
  const gap = (first.total - second.total) / worlds;
  const spread = first.values.reduce((sum, value, world) => sum + (value - second.values[world]! - gap) ** 2, 0);
  // A few worlds can agree by chance, so a small constant keeps the error above 0.
  return { gap, error: Math.sqrt(spread + 0.001) / worlds };
}

/** A reply has a different number in each world, so it is known by its move, or by the species that comes in. */
function replyKey(foe: Side, reply: Choice): number {
  if (reply >= FIRST_SWITCH) return -foe.team[reply - FIRST_SWITCH]!.build.member.species;
  return reply >= CONTINUE ? 0 : foe.active.moves[reply]!.id;
}

/** How likely a choice is, before scaling, given the network's prior and its lead in so many trials. */
function leaning(prior: number, totalLead: number, trials: number): number {
  const lead = totalLead / (trials + DOUBT);
  return (prior + LEAST_PRIOR) ** TRUST * Math.exp(lead / TEMPERATURE);
}

export function drawIndex(random: Random, shares: readonly number[]): number {
  let roll = (shares.reduce((sum, share) => sum + share) * random.below(SEED_RANGE)) / SEED_RANGE;
  return Math.max(
    0,
    shares.findIndex((share) => (roll -= share) < 0),
  );
}

/** The chance that the network gives each of these choices. It must have read the battle. */
export function priorsOf(battle: Battle, profiles: Profiles, side: Side, legal: readonly Choice[]): number[] {
  const network = trainedNetwork();
  const best = network.score(battle, profiles, side, choiceSet(side));
  const odds = legal.map((choice) => Math.exp(network.scores[choice]! - best));
  const total = odds.reduce((sum, each) => sum + each);
  return odds.map((each) => each / total);
}

export class Weighing {
  /** The caller may drop those that it has ruled out. */
  candidates: Candidate[];
  /** Engine updates so far. */
  spent = 0;
  private readonly replies = new Map<number, { totalLead: number; trials: number }>();

  /** `guessWorld` gives a battle in which all of `legal` are legal. A trial plays `horizon` updates, and is then judged. */
  constructor(
    private readonly guessWorld: () => Battle,
    private readonly side: SideId,
    legal: readonly Choice[],
    private readonly random: Random,
    private readonly horizon: number,
  ) {
    this.candidates = legal.map((choice) => ({ choice, values: [], total: 0, prior: 0 }));
  }

  /** Runs a few trials in one more world. */
  addWorld(): void {
    const { candidates, random } = this;
    const world = this.guessWorld();
    const profiles = profilesOf(world);
    const scratch = world.clone();
    const own = world.sides[this.side];
    const replies = choices(world, own.foe.id);
    trainedNetwork().read(world, profiles);
    const priors = priorsOf(
      world,
      profiles,
      own,
      candidates.map(({ choice }) => choice),
    );
    const replyPriors = priorsOf(world, profiles, own.foe, replies);
    const records = replies.map((reply) => this.recordOf(replyKey(own.foe, reply)));
    const replyShares = records.map(({ totalLead, trials }, index) => leaning(replyPriors[index]!, totalLead, trials));
    const values = candidates.map(() => 0);

    for (let trial = 0; trial < TRIALS_PER_WORLD; trial++) {
      const seed = random.below(SEED_RANGE);
      const luck = Array.from({ length: this.horizon }, (_, update) => Rng.seeded(seed, update));
      const tryPair = (choice: Choice, reply: Choice): number => {
        scratch.copyFrom(world);
        return this.rollOut(scratch, profiles, luck, choice, reply);
      };
      const reply = replies[drawIndex(random, replyShares)]!;
      for (const [index, { choice }] of candidates.entries()) {
        values[index]! += tryPair(choice, reply) / TRIALS_PER_WORLD;
      }
      if (trial > 0 || replies.length === 1) continue;
      const { choice } = candidates[drawIndex(random, this.shares(priors))]!;
      const results = replies.map((each) => tryPair(choice, each));
      const usual = results.reduce((sum, result, index) => sum + result * replyPriors[index]!, 0);
      for (const [index, record] of records.entries()) {
        record.totalLead += usual - results[index]!;
        record.trials++;
      }
    }
    for (const [index, candidate] of candidates.entries()) {
      candidate.values.push(values[index]!);
      candidate.total += values[index]!;
      candidate.prior += priors[index]!;
    }
  }

  /** How likely the player is to make each choice, before scaling. */
  private shares(priors: readonly number[]): number[] {
    const best = Math.max(...this.candidates.map(({ total }) => total));
    return this.candidates.map(({ total, values, prior }, index) =>
      leaning((prior + priors[index]!) / (values.length + 1), total - best, values.length),
    );
  }

  private recordOf(key: number): { totalLead: number; trials: number } {
    const record = this.replies.get(key) ?? { totalLead: 0, trials: 0 };
    this.replies.set(key, record);
    return record;
  }

  /** Each update has a generator of its own, so that luck stays alike after one choice has used more rolls than another. */
  private rollOut(battle: Battle, profiles: Profiles, luck: readonly Rng[], choice: Choice, reply: Choice): number {
    for (let update = 0; update < luck.length && battle.outcome === null; update++) {
      battle.rng.copyFrom(luck[update]!);
      if (update > 0) playByNetwork(battle, profiles);
      else play(battle, this.side === 0 ? choice : reply, this.side === 0 ? reply : choice);
      this.spent++;
    }
    const chance = trainedNetwork().read(battle, profiles);
    return this.side === 0 ? chance : 1 - chance;
  }
}
