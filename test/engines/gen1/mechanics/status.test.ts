import { expect, test } from 'vitest';
import { BLOW, damages, duel, EFFECT, HIT, MOVES_ANYWAY, order, reasons } from '../../../support/gen1/duel.ts';

test('sleep lasts 1 to 7 turns, and the waking turn is lost too', () => {
  const { turn, kinds, b } = duel('Jolteon: Spore, Harden', 'Snorlax: Pound');
  expect(reasons(turn('Spore', 'Pound', HIT, 1))).toEqual(['sleep']);
  expect(kinds(b)).toEqual(['continue']);
  expect(order(turn('Harden', null))).toEqual([0]);
  expect(b.pokemon.status).toBeNull();
});

test('freeze never wears off, but a move that can burn thaws', () => {
  const { turn, b } = duel('Jolteon: Ice Punch, Harden, Ember', 'Snorlax: Defense Curl');
  turn('Ice Punch', 'Defense Curl', BLOW, EFFECT);
  for (let turns = 0; turns < 40; turns++) expect(reasons(turn('Harden', null))).toEqual(['freeze']);
  expect(order(turn('Ember', null, BLOW, EFFECT))).toEqual([0, 1]);
  expect(b.pokemon.status).toBeNull();
});

test('paralysis quarters Speed and takes 63 turns in 256', () => {
  const { turn, b } = duel('Jolteon: Thunder Wave, Splash', 'Tauros: Harden');
  expect(reasons(turn('Thunder Wave', 'Harden', HIT, 62))).toEqual(['paralysis']);
  expect(b.active.stats.speed).toBe(79);
  expect(order(turn('Splash', 'Harden', 63))).toEqual([0, 1]);
});

test("no side effect of paralysis, burn or freeze works on the move's own type", () => {
  const { turn, b } = duel('Tauros: Body Slam', 'Snorlax: Splash | Slowbro: Splash');
  turn('Body Slam', 'Splash', BLOW);
  expect(b.pokemon.status).toBeNull();
  turn('Body Slam', 'Slowbro', BLOW, 76);
  expect(b.pokemon.status).toBe('paralysis');
});

test('a Poison type cannot be poisoned, and nobody has two statuses', () => {
  const { turn } = duel('Jolteon: Toxic, Glare', 'Muk: Harden');
  expect(reasons(turn('Toxic', 'Harden', HIT))).toEqual(['immune']);
  turn('Glare', 'Harden', HIT, MOVES_ANYWAY);
  expect(reasons(turn('Glare', 'Harden', HIT, MOVES_ANYWAY))).toEqual(['has-status']);
});

test("Toxic's count is shared with Leech Seed", () => {
  const { turn } = duel('Jolteon: Toxic, Leech Seed', 'Snorlax: Splash');
  expect(damages(turn('Toxic', 'Splash', HIT), 'poison')).toEqual([32]);
  const events = turn('Leech Seed', 'Splash', HIT);
  expect([damages(events, 'poison'), damages(events, 'leech-seed')]).toEqual([[64], [96]]);
});

test('switching eases Toxic to plain poison, which hurts on coming back', () => {
  const { turn, b } = duel('Jolteon: Toxic, Splash', 'Snorlax: Splash | Mew: Splash');
  turn('Toxic', 'Splash', HIT);
  turn('Splash', 'Mew');
  expect(damages(turn('Splash', 'Snorlax'), 'poison')).toEqual([32]);
  expect(b.pokemon.status).toBe('poison');
});

test('a knockout spares its poisoned author the damage of that turn', () => {
  const { turn } = duel('Abra L5: Toxic, Splash', 'Snorlax: Splash, Strength');
  turn('Toxic', 'Splash', HIT);
  expect(damages(turn('Splash', 'Strength', BLOW), 'poison')).toEqual([]);
});

test('confusion takes half the turns, with a typeless hit of power 40', () => {
  const { turn, b } = duel('Jolteon: Confuse Ray, Splash', 'Snorlax: Splash');
  expect(damages(turn('Confuse Ray', 'Splash', HIT, 1, 128), 'confusion')).toEqual([48]);
  expect(order(turn('Splash', 'Splash', 127))).toEqual([0, 1]);
  turn('Splash', 'Splash');
  expect(b.active.volatiles.confusionTurns).toBe(0);
});

test('a flinch takes only the turn in which it happens', () => {
  const { turn } = duel('Tauros: Stomp, Harden', 'Snorlax: Harden');
  expect(reasons(turn('Stomp', 'Harden', BLOW, EFFECT))).toEqual(['flinch']);
  expect(reasons(turn('Harden', 'Harden'))).toEqual([]);
});
