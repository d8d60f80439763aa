import fc from 'fast-check';
import { expect, it } from 'vitest';
import { wildTeams } from '../../../../../harness/showdown/wild-teams.ts';
import { toPayload } from '../../../../../src/discord/payload.ts';
import { MOVES, SPECIES } from '../../../../../src/engines/dex/index.ts';
import { bestMember, choices, restoreBattle, saveBattle } from '../../../../../src/engines/gen1/index.ts';
import { between, pick, Rng } from '../../../../../src/engines/rng.ts';
import { PAGES } from '../../../../../src/features/games/battle/controls.ts';
import { gen1Game, gen1Mode } from '../../../../../src/features/games/battle/gen1/mode.ts';
import { duelBetween, playAtRandom, DRAW_CONTEXT } from '../../../../support/gen1-matches.ts';

/** Every byte that reaches the viewer, custom ids included, and all that a picture is drawn from. */
function seenBy(viewer, match) {
  const screens = [
    gen1Game.draw(match, DRAW_CONTEXT),
    ...[undefined, ...Object.values(PAGES)].map((page) => gen1Game.draw(match, { ...DRAW_CONTEXT, viewer, page })),
    gen1Mode.stats(match, viewer),
  ];
  return JSON.stringify(screens.map((screen) => [toPayload(screen).body, screen.picture, screen.withoutPicture]));
}

/** The scene, its alt text and its sprites, as the whole channel gets them. */
function publicPicture(match) {
  const { scene, description, sprites } = gen1Game.draw(match, DRAW_CONTEXT).picture;
  return { scene, description, sprites };
}

/** The same match, had everything that `side` keeps secret been different. */
function withOtherSecrets(match, side, rng) {
  const snapshot = structuredClone(saveBattle(match.state.battle));
  const { team, slot: activeSlot, active } = snapshot.sides[side];
  const members = [...match.seats[side].team.members];
  const anyMove = () => pick(rng, MOVES).id;
  snapshot.rng = Rng.seeded(rng.next()).toJSON();

  for (const [slot, pokemon] of team.entries()) {
    if (pokemon.seen) {
      const moves = pokemon.member.moves.map((move, index) => (pokemon.shownMoves & (1 << index) ? move : anyMove()));
      const dvs = { ...pokemon.member.dvs, attack: between(rng, 0, 15), speed: between(rng, 0, 15) };
      pokemon.member = { ...pokemon.member, moves, dvs };
      members[slot] = { ...members[slot], moves, dvs };
      if (slot === activeSlot && !active.transformed) active.moves = moves;
      if (pokemon.status === 'sleep') pokemon.sleepLength += 1;
    } else {
      pokemon.member = bestMember(pick(rng, SPECIES).id, [anyMove()], between(rng, 1, 100));
      members[slot] = { ...pokemon.member, nickname: `Other ${rng.next()}` };
      pokemon.hp = 1;
    }
    pokemon.pp = pokemon.member.moves.map(() => between(rng, 1, 5));
  }

  const battle = restoreBattle(snapshot);
  const { pending } = match.state;
  return {
    ...match,
    seats: match.seats.with(side, { ...match.seats[side], team: { id: 'other', members } }),
    state: {
      ...match.state,
      battle,
      pending: pending[side] === null ? pending : pending.with(side, pick(rng, choices(battle, side))),
    },
  };
}

it("shows a player the same bytes whatever the opponent's pending choice, unused moves and unseen Pokémon are", () => {
  let ownScreensChanged = 0;
  let pendingChanged = 0;
  const property = fc.property(fc.nat(), fc.constantFrom(0, 1), fc.boolean(), (seed, drawn, againstComputer) => {
    const rng = Rng.seeded(seed);
    const viewer = againstComputer ? 0 : drawn;
    const teams = wildTeams(seed).map((team) => team.map((member) => ({ ...member, nickname: `Nick ${rng.next()}` })));
    const match = duelBetween(teams, seed);
    if (againstComputer) match.state.computer = { difficulty: 'normal', rng };

    for (const events of playAtRandom(match, rng, 14)) {
      if (events.length === 1)
        expect(events).toMatchObject([{ onlyFor: match.state.pending.findIndex((choice) => choice !== null) }]);
      const other = withOtherSecrets(match, 1 - viewer, rng);
      expect(seenBy(viewer, other)).toBe(seenBy(viewer, match));
      expect(publicPicture(withOtherSecrets(other, viewer, rng))).toEqual(publicPicture(match));
      if (other.state.pending[1 - viewer] !== match.state.pending[1 - viewer]) pendingChanged++;
      if (ownScreensChanged < 20 && seenBy(1 - viewer, other) !== seenBy(1 - viewer, match)) ownScreensChanged++;
    }
  });
  fc.assert(property, { seed: 5, numRuns: 20 });
  // The changes were real ones: their owner could see them.
  expect(ownScreensChanged).toBe(20);
  expect(pendingChanged).toBeGreaterThan(20);
});
