import { expect, test } from 'vitest';
import { open } from '../../../../harness/games/journey.ts';
import { bareStage, travelling } from './start.ts';

test('three starters chosen at once give one journey, one Pokémon and one bag', async () => {
  const { ash, db } = await bareStage();
  const screens = [];
  for (const starter of ['Bulbasaur', 'Charmander', 'Squirtle'])
    screens.push((await ash.click(await open(ash), starter)).message);
  await Promise.all(screens.map((screen) => ash.click(screen, 'Set out')));
  expect([await db.pokemon.count(), await db.match.count()]).toEqual([1, 1]);
  expect(await db.bagItem.findFirst({ where: { item: 'poke-ball' } })).toMatchObject({ count: 10 });
  expect(new Set(screens.map(({ text }) => text.replace(/^Nothing was done.*\n/, ''))).size).toBe(1);
});

test('many taps start one fight, pay one prize and spend the last money once', async () => {
  const { ash, screen, saved } = await travelling({ party: 'Mewtwo 14', bag: { money: 0 } });
  await ash.select(screen, [/Ollie/]);
  await ash.clickMany(screen, 'Fight', 20);
  await ash.clickMany(screen, 'Auto', 20);
  expect(screen.text).toContain('You won **₽240**');
  for (const label of ['Map', 'Shop']) await ash.click(screen, label);
  await ash.select(screen, [/^Poké Ball/]);
  await ash.clickMany(screen, 'Buy 1', 20);
  expect(await saved()).toMatchObject({ bag: { money: 40, 'poke-ball': 11 }, progress: { trainerWins: 1 } });
});
