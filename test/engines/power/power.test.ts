import { describe, expect, test } from 'vitest';
import { findSpecies, moveById, SPECIES } from '../../../src/engines/dex/index.ts';
import { contenderOf, duel, strikeOf, winChance } from '../../../src/engines/power/index.ts';

const one = (name, data = 'gen1') => contenderOf(findSpecies(name).id, data);
const moveset = (name, data) => one(name, data).moves.map((move) => moveById(move).name);
const damage = (attacker, target, data) => strikeOf(one(attacker, data), one(target, data)).damage;

/** A coin that always falls the same way, and counts its tosses. */
function coin(side) {
  const tossed = { times: 0, below: () => (tossed.times++, side) };
  return tossed;
}

/** The fewest and the most wins that the coins allow each species, best first. */
function spans(data) {
  const all = SPECIES.map(({ id }) => contenderOf(id, data));
  return all
    .map((own, index) => {
      const chances = all.filter((other) => other !== own).map((other) => winChance([own, other]));
      const wins = [chances.filter((chance) => chance === 1).length, chances.filter((chance) => chance > 0).length];
      return [SPECIES[index].name, ...wins];
    })
    .sort((a, b) => b[1] + b[2] - a[1] - a[2]);
}

test('HP is 2 × base + 110, and every other stat 2 × base + 5', () => {
  expect(one('Mewtwo').stats).toEqual({ hp: 322, attack: 225, defense: 185, speed: 265, special: 313 });
});

test('a moveset is the three strongest level-up attacks and the first status move', () => {
  expect(moveset('Dragonite')).toEqual(['Hyper Beam', 'Slam', 'Wrap', 'Leer']);
  expect(SPECIES.filter(({ id }) => contenderOf(id, 'gen1').moves.length === 0)).toEqual([]);
});

test('equal power goes to the lower move number', () => {
  expect(moveset('Meowth').slice(2, 3)).toEqual(['Pay Day']);
});

test('a move with no real base power does not count', () => {
  expect(moveset('Gengar')).not.toContain('Night Shade');
});

test('damage is rounded down after the same-type bonus, and again after effectiveness', () => {
  // 42 × 90 × 313/205 ÷ 50 + 2 = 117.43; × 1.5 = 176.1
  expect(damage('Mewtwo', 'Dragonite')).toBe(176);
  // 42 × 90 × 313/135 ÷ 50 + 2 = 177.28; × 1.5 = 265.9; 265 × 2
  expect(damage('Mewtwo', 'Machamp')).toBe(530);
});

test('a species with no attack deals nothing, but 2 and its bonus with modern data', () => {
  expect(damage('Abra', 'Rattata')).toBe(0);
  expect(damage('Abra', 'Rattata', 'modern')).toBe(3);
  expect(damage('Metapod', 'Rattata', 'modern')).toBe(2);
});

test('with modern data Steel and Fairy count as Normal, so they are immune to Ghost and not to Poison', () => {
  const lick = { ...one('Gengar', 'modern'), moves: [122] };
  const sludge = { ...one('Muk', 'modern'), moves: [124] };
  expect(strikeOf(lick, one('Clefable', 'modern')).multiplier).toBe(0);
  expect(strikeOf(sludge, one('Magneton', 'modern')).multiplier).toBe(1);
});

test('one coin settles a Speed tie for the whole battle, and none is tossed otherwise', () => {
  for (const side of [0, 1]) {
    const [tossed, order] = [coin(side), []];
    const { winner } = duel([one('Chansey'), one('Chansey')], tossed, (_, attacker) => order.push(attacker));
    expect(order.length).toBeGreaterThan(2);
    expect(order).toEqual(order.map((_, strike) => (side + strike) % 2));
    expect([winner, tossed.times]).toEqual([side, 1]);
  }
  const unused = coin(0);
  duel([one('Mew'), one('Onix')], unused);
  expect(unused.times).toBe(0);
});

test('after 100 turns the higher HP wins, and then the later Pokédex number', () => {
  expect(duel([one('Metapod'), one('Kakuna')], coin(0))).toEqual({ winner: 0, timedOut: true });
  const level = { ...one('Kakuna'), stats: one('Metapod').stats };
  expect([winChance([one('Metapod'), level]), winChance([level, one('Metapod')])]).toEqual([0, 1]);
  expect(winChance([one('Metapod'), one('Metapod')])).toBe(0.5);
});

describe('the span of wins over all coins', () => {
  test('with Generation 1 data is Mewtwo 149, Articuno 137–139, Moltres 138, Vaporeon 137, Gyarados 136', () => {
    expect(spans('gen1').slice(0, 5)).toEqual([
      ['Mewtwo', 149, 149],
      ['Articuno', 137, 139],
      ['Moltres', 138, 138],
      ['Vaporeon', 137, 137],
      ['Gyarados', 136, 136],
    ]);
  });

  test('with modern data lets Alakazam and Mew each reach 142', () => {
    expect(spans('modern').slice(0, 5)).toEqual([
      ['Mewtwo', 149, 149],
      ['Alakazam', 141, 142],
      ['Mew', 141, 142],
      ['Moltres', 139, 139],
      ['Vaporeon', 138, 138],
    ]);
  });
});
