import { expect, test } from 'vitest';
import { BLOW, duel, EFFECT, HIT, HITS_ITSELF, lost, MISS, reasons } from '../../../support/gen1/duel.ts';

function behindSubstitute(moves) {
  const game = duel('Mew: Substitute, Harden, Jump Kick', `Slowbro: Splash, ${moves}`);
  game.turn('Substitute', 'Splash');
  return game;
}

test('a Substitute costs a quarter of full HP, and has one more', () => {
  const { a } = behindSubstitute('Pound');
  expect([lost(a), a.active.volatiles.substituteHp]).toEqual([100, 101]);
});

test('it fails below a quarter, and at exactly a quarter its user faints', () => {
  const { turn, battle, a } = duel('Mew L99: Substitute', 'Slowbro: Harden');
  a.pokemon.build.stats.hp = 400;
  a.pokemon.hp = 99;
  expect(reasons(turn('Substitute', 'Harden'))).toEqual(['too-weak']);
  a.pokemon.hp = 100;
  turn('Substitute', 'Harden');
  expect(battle.outcome).toBe(1);
});

test.each(['Toxic', 'Confuse Ray', 'Growl'])('it blocks %s', (move) => {
  expect(reasons(behindSubstitute(move).turn('Harden', move, HIT))).toEqual(['substitute']);
});

test.each([
  ['Thunder Wave', 'paralysis', []],
  ['Spore', 'sleep', [3]],
])('%s goes through it', (move, status, rolls) => {
  const { turn, a } = behindSubstitute(move);
  turn('Harden', move, HIT, rolls);
  expect(a.pokemon.status).toBe(status);
});

test('of the side effects, only confusion goes through it', () => {
  const { turn, a } = behindSubstitute('Ember, Confusion');
  turn('Harden', 'Ember', BLOW);
  turn('Harden', 'Confusion', BLOW, EFFECT, 0);
  expect([a.pokemon.status, a.active.volatiles.confusionTurns]).toEqual([null, 2]);
});

test("its user's damage to itself goes to the opponent's Substitute", () => {
  const { turn, a, b } = behindSubstitute('Substitute');
  turn('Harden', 'Substitute');
  turn('Jump Kick', 'Splash', MISS);
  expect([lost(a), b.active.volatiles.substituteHp]).toEqual([100, 98]);
});

test('one broken on an earlier turn does not spare an Explosion from Metronome, as it does on Showdown', () => {
  const { turn, battle } = duel('Tauros: Splash, Earthquake, Metronome', 'Magneton: Substitute, Splash | Mew: Splash');
  turn('Splash', 'Substitute');
  turn('Earthquake', 'Splash', BLOW);
  turn('Metronome', 'Splash', 151, BLOW);
  expect(battle.outcome).toBe(1);
});

test('confusion behind it takes the turn and no HP, and the events say so', () => {
  const { turn, a } = behindSubstitute('Confusion, Harden');
  turn('Harden', 'Confusion', BLOW, EFFECT, 3);
  expect(reasons(turn('Harden', 'Harden', HITS_ITSELF))).toEqual(['confusion']);
  expect(lost(a)).toBe(100);
});
