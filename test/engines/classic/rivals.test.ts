import { expect, it } from 'vitest';
import { ClassicBattle, moveAction, RANDOM_HAND_ACTION } from '../../../src/engines/classic/battle.ts';
import { Computer } from '../../../src/engines/classic/computer.ts';
import { rivalAfter, RIVALS } from '../../../src/engines/classic/rivals.ts';
import { loadBattle, saveBattle } from '../../../src/engines/classic/snapshot.ts';
import { pick, Rng } from '../../../src/engines/rng.ts';

function battleAfter(wins, seed) {
  const { difficulty, lapses } = rivalAfter(wins);
  return ClassicBattle.againstComputer(difficulty, Rng.seeded(seed, 1), Rng.seeded(seed, 2), lapses);
}

/** The rival's share of wins against a player as good as `normal`. Every rival is dealt the same hands. */
function winRate(wins, battles) {
  let won = 0;
  for (let seed = 0; seed < battles; seed++) {
    const battle = battleAfter(wins, seed);
    const player = new Computer('normal', Rng.seeded(seed, 3), 0);
    battle.apply(0, RANDOM_HAND_ACTION);
    battle.apply(0, pick(player.rng, battle.actions(0)));
    battle.apply(1, battle.computerAction());
    while (battle.result() === undefined) {
      const side = battle.duel.toMove;
      battle.apply(side, side === 0 ? moveAction(player.chooseMove(battle.duel)) : battle.computerAction());
    }
    if (battle.result() === 1) won++;
  }
  return won / battles;
}

it('has each rival win more often than the one before', { timeout: 120_000 }, () => {
  const rates = [1, 2, 3, 4, 5, 6, 7].map((wins) => winRate(wins, 2000));
  for (const [index, rate] of rates.slice(1).entries()) expect(rate).toBeGreaterThan(rates[index]);
  // The last one searches, which is slow, so she gets fewer battles.
  const [seventh, last] = [winRate(7, 200), winRate(8, 200)];
  expect(last).toBeGreaterThan(seventh);
});

it('brings them all back at full strength, without end', () => {
  expect(new Set(RIVALS.map(({ name }) => name)).size).toBe(8);
  for (const wins of [9, 8001]) expect(rivalAfter(wins)).toMatchObject({ name: 'Pip', difficulty: 'hard', lapses: 0 });
});

it("saves a rival's lapses", () => {
  expect(loadBattle(saveBattle(battleAfter(2, 1))).computer.lapses).toBe(75);
});
