import { expect, it } from 'vitest';
import { endow, gardenOf } from '../../../../harness/games/plants.ts';
import { stage } from '../../../support/stage.ts';

it("saves every one of a garden's own columns", async () => {
  const world = await stage();
  const side = ['tulip', 'rose'];
  const columns = {
    team: ['zinnia'],
    strategy: 'control',
    lineups: [{ name: 'Pair', team: side, strategy: 'attack' }],
    receipt: { control: 'water.rose', news: [{ type: 'watered', species: 'rose', level: 2 }] },
    fought: side,
    encounters: { 1: side, 2: side, 3: side, 4: side, 5: side },
    difficulty: 2,
    openDifficulty: 3,
    towerRun: { stage: 4, enemies: side, blessings: [], offer: [] },
    bestTowerStage: 5,
    lesserPacksDay: 6,
    lesserPacks: 1,
  };
  await endow(world, world.ash, columns);

  const {
    plants: _plants,
    holdings: _holdings,
    crops: _crops,
    prizesPaidAt: _prizes,
    ...saved
  } = await gardenOf(world, world.ash);
  expect(saved).toEqual({ ...columns, userId: world.ash.id, prompt: 1 });
});
