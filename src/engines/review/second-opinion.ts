// `hard`'s policy plays worse than the network, but it goes wrong in other positions. It is also quick enough to play a
// battle to its end, so it sees a loss that comes too late for the network's short trials.
import { choiceSet } from '../gen1/choices.ts';
import type { Tally } from '../gen1/computer/expert/weighing.ts';
import { profilesOf } from '../gen1/computer/matchups.ts';
import { Policy } from '../gen1/computer/policy.ts';
import type { Battle, Choice, SideId } from '../gen1/index.ts';
import { play } from '../gen1/mechanics/turn.ts';
import { type Random, Rng } from '../rng.ts';

const WORLDS = 80;
const PLAY_OUTS_PER_WORLD = 3;
/** A play-out that is not over after this many updates counts as a draw. */
const MOST_UPDATES = 200;

const policy = new Policy();

/** How often each choice wins when the policy plays both sides on. All are tried in the same worlds, with the same luck. */
export function playOutEach(guessWorld: () => Battle, side: SideId, tried: readonly Choice[], random: Random): Tally[] {
  const tallies = tried.map((): Tally => ({ values: [], total: 0 }));
  for (let made = 0; made < WORLDS; made++) {
    const world = guessWorld();
    const [battle, profiles] = [world.clone(), profilesOf(world)];
    const usualChoice = (id: SideId): Choice =>
      policy.choose(battle, profiles, battle.sides[id], choiceSet(battle.sides[id]), battle.rng);
    const playOut = (first: Choice, seed: number): number => {
      battle.copyFrom(world);
      battle.rng.copyFrom(Rng.seeded(seed));
      play(battle, side === 0 ? first : usualChoice(0), side === 1 ? first : usualChoice(1));
      for (let update = 1; update < MOST_UPDATES && battle.outcome === null; update++)
        play(battle, usualChoice(0), usualChoice(1));
      return battle.outcome === side ? 1 : battle.outcome === 1 - side ? 0 : 0.5;
    };
    const seeds = Array.from({ length: PLAY_OUTS_PER_WORLD }, () => random.below(2 ** 30));
    for (const [index, tally] of tallies.entries()) {
      const share = seeds.reduce((wins, seed) => wins + playOut(tried[index]!, seed), 0) / seeds.length;
      tally.values.push(share);
      tally.total += share;
    }
  }
  return tallies;
}
