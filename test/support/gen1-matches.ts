// Gen 1 matches with no bot around them, for tests that need thousands of screens.
import { pick, Rng } from '../../src/engines/rng.ts';
import { gen1Game, gen1Mode } from '../../src/features/games/battle/gen1/mode.ts';
import { firstRevision } from '../../src/host/match/change.ts';
import { awaitedSeats, memberSeat } from '../../src/host/match/match.ts';

export const DRAW_CONTEXT = { spriteUrl: (id) => `https://sprites.example/${id}.png` };

export function duelBetween(teams, seed, names = ['Ash', 'Misty']) {
  let seedsGiven = 0;
  const seats = teams.map((members, seat) => ({ ...memberSeat(`${seat}`, names[seat]), team: { id: 't', members } }));
  const state = gen1Mode.begin({ against: 'member' }, { newRng: () => Rng.seeded(seed, 7, seedsGiven++) }, seats);
  if (state.origins.includes('random')) throw new Error('One of these teams could not be read.');
  const place = { guildId: '1', channelId: '2' };
  return firstRevision({ game: gen1Game, state, liveKey: 'test', turnMs: 60_000, place, seats }, 0);
}

/** Makes random choices, one seat at a time, and yields the events of each. */
export function* playAtRandom(match, rng, mostChoices) {
  for (let made = 0; made < mostChoices && match.state.battle.outcome === null; made++) {
    const seat = pick(rng, awaitedSeats(match));
    yield gen1Game.apply(match.state, seat, pick(rng, gen1Game.actions(match.state, seat)));
  }
}
