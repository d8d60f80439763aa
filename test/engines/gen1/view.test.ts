import { expect, test } from 'vitest';
import { findMove } from '../../../src/engines/dex/index.ts';
import * as gen1 from '../../../src/engines/gen1/index.ts';
import { Rng } from '../../../src/engines/rng.ts';
import { BLOW, duel, HIT, team } from '../../support/gen1/duel.ts';
import { randomPlay } from '../../support/gen1/random-play.ts';

const COUNTERS = ['confusionTurns', 'substituteHp', 'thrashTurns', 'trappingTurns', 'bideTurns', 'disabledTurns'];

/** The same battle, except in all that `viewer` has no way to know. */
function withOtherSecrets(battle, viewer) {
  const saved = structuredClone(gen1.saveBattle(battle));
  saved.rng = [1, 2, 3, 4];
  saved.lastDamage += 7;
  for (const side of saved.sides) {
    for (const counter of COUNTERS) if (side.active.volatiles[counter] > 0) side.active.volatiles[counter] += 1;
    for (const pokemon of side.team) pokemon.sleepLength += 1;
  }
  const foe = saved.sides[1 - viewer];
  foe.selectedSlot = 3 - foe.selectedSlot;
  foe.active.moves = [1];
  foe.active.stats.speed += 1;
  for (const pokemon of foe.team) {
    const { member, shownMoves } = pokemon;
    const moves = member.moves.map((move, slot) => (shownMoves & (1 << slot) ? move : (move % 160) + 1));
    pokemon.member = { ...member, moves, dvs: { ...member.dvs, attack: 15 - member.dvs.attack } };
    pokemon.pp = pokemon.pp.map(() => 1);
    if (!pokemon.seen) pokemon.member = { ...pokemon.member, species: (member.species % 151) + 1, level: 50 };
  }
  return gen1.restoreBattle(saved);
}

test('no view changes with anything that its reader has not been shown', () => {
  const views = (battle, viewer) => JSON.stringify([gen1.playerView(battle, viewer), gen1.publicView(battle)]);
  for (const { battle } of randomPlay(164, 5)) {
    const viewer = battle.turn % 2;
    expect(views(withOtherSecrets(battle, viewer), viewer)).toBe(views(battle, viewer));
  }
});

test('a view shows only Pokémon and moves that an event has named', () => {
  const unnamed = [];
  for (const { battle, events } of randomPlay(164, 12)) {
    for (const [side, { team: seen, active }] of gen1.publicView(battle).sides.entries()) {
      for (const [slot, pokemon] of seen.entries()) {
        if (!pokemon) continue;
        const own = events.filter((event) => event.side === side && event.slot === slot);
        const named = [...own, ...events.filter(({ type }) => type === 'mimic')].map(({ move }) => move);
        const current = slot === active.slot ? [active.lastMove, active.lockedMove, active.disabledMove] : [];
        if (own.length === 0) unnamed.push(pokemon);
        unnamed.push(...[...pokemon.shownMoves, ...current].filter((move) => move !== null && !named.includes(move)));
      }
    }
  }
  expect(unnamed).toEqual([]);
});

test('a move that was chosen but never used stays hidden', () => {
  const { turn, battle } = duel('Jolteon: Spore, Pound', 'Snorlax: Surf, Pound | Mew: Pound');
  turn('Pound', 'Pound', BLOW, BLOW);
  turn('Spore', 'Surf', HIT, 6);
  expect(gen1.playerView(battle, 0).sides[1]).toMatchObject({
    left: 2,
    team: [{ status: 'sleep', turnsAsleep: 1, shownMoves: [findMove('Pound').id] }, null],
  });
});

test('a player sees its own team in full, and each option says what it is', () => {
  const { turn, battle } = duel('Jolteon: Spore', 'Snorlax: Surf | Mew: Pound');
  turn('Spore', 'Surf', HIT, 6);
  const view = gen1.playerView(battle, 1);
  expect(view.team[1]).toMatchObject({ species: 151, hp: 403, moves: [{ move: 1, pp: 56, maxPp: 56 }] });
  expect(view.options).toEqual([
    { choice: gen1.CONTINUE, kind: 'continue', reason: 'sleep' },
    { choice: gen1.switchChoice(1), kind: 'switch', slot: 1 },
  ]);
});

test('a nickname reaches no snapshot, view or event', () => {
  const events = [];
  const named = [{ ...team('Mew: Pound')[0], nickname: 'Pinkie' }];
  const battle = gen1.startBattle([named, named], { rng: Rng.seeded(1), events });
  expect(JSON.stringify([gen1.saveBattle(battle), gen1.playerView(battle, 0), events])).not.toContain('Pinkie');
});
