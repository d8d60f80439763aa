import { expect, test } from 'vitest';
import { bestDamageChoice, choices, randomChoice } from '../../../../src/engines/gen1/index.ts';
import { duel } from '../../../support/gen1/duel.ts';
import { scriptedRolls } from '../../../support/scripted-rolls.ts';

test('the random chooser gives each legal choice one roll, switches included', () => {
  const { battle } = duel('Mew: Pound, Surf | Onix: Pound | Abra: Pound', 'Mew: Pound');
  const rolls = scriptedRolls(0, 1, 2, 3);
  expect([0, 1, 2, 3].map(() => randomChoice(battle, 0, rolls))).toEqual(choices(battle, 0));
});

test.each([
  ['effectiveness', 'Starmie: Psychic, Thunderbolt', 'Gyarados: Splash'],
  ['immunity', 'Tauros: Hyper Beam, Bubble', 'Gengar: Splash'],
  ['critical hits', 'Persian: Body Slam, Slash', 'Mew: Splash'],
  ['accuracy, when either would knock out', 'Starmie: Hydro Pump, Surf', 'Diglett: Splash'],
  ['a turn of charging', 'Exeggutor: Solar Beam, Psychic', 'Tauros: Splash'],
  ["Dream Eater's need of a sleeper", 'Hypno: Dream Eater, Confusion', 'Tauros: Splash'],
  ['that the last Pokémon cannot win by exploding', 'Electrode: Explosion, Tackle', 'Tauros: Splash'],
])('the best expected damage allows for %s', (_, own, other) => {
  expect(bestDamageChoice(duel(own, other).battle, 0)).toBe(1);
});
