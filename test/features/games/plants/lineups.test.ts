import { expect, it } from 'vitest';
import { endow, FULL_BLOOM, gardenOf, open } from '../../../../harness/games/plants.ts';
import { update } from '../../../../src/engines/plants/battle/battle.ts';
import { bareStage } from './bare-stage.ts';

async function saveAs(member, screen, name) {
  const { modal } = await member.click(screen, 'Save this team');
  return member.submit(modal, { Name: name });
}

it('a line-up is saved with its strategy, picked in one press before either fight, and followed by Auto', async () => {
  const world = await bareStage();
  const { ash, db } = world;
  const team = ['peony', 'daisy', 'primrose', 'zinnia'];
  await endow(world, ash, { ...FULL_BLOOM, team });
  const screen = await open(ash, 'battle');
  await ash.click(screen, 'Line-ups');
  await ash.select(screen, ['attack']);
  await saveAs(ash, screen, 'Rush');
  await endow(world, ash, { team: ['rose'], strategy: 'protect' });
  await saveAs(ash, screen, 'Solo');

  await ash.click(await open(ash, 'tower'), 'Solo');
  expect(await gardenOf(world, ash)).toMatchObject({ team: ['rose'], strategy: 'protect' });
  for (const label of ['‹ Back', 'Rush', 'Fight']) await ash.click(screen, label);
  const { battle } = (await db.match.findFirstOrThrow()).snapshot;
  expect(battle.fighters.slice(0, 4).map(({ species }) => species)).toEqual(team);
  await ash.click(screen, 'Auto');
  const { events } = await db.matchLog.findFirstOrThrow({ where: { revision: 1 } });
  expect(events).toEqual(update(battle, 'auto', 'attack').events);
  expect(events).not.toEqual(update(battle, 'auto').events);
});

it('keeps five, replaces one of the same name, removes one, and shows names as text', async () => {
  const world = await bareStage();
  const { ash } = world;
  const screen = await open(ash, 'tower');
  await ash.click(screen, 'Line-ups');
  expect((await saveAs(ash, screen, '\u200b')).text).toContain('needs a name');
  for (const name of ['**@everyone**', 'b', 'c', 'd', 'e', 'B']) await saveAs(ash, screen, name);
  expect(screen.text).toContain('\\*\\*\\@everyone');
  expect((await saveAs(ash, screen, 'f')).text).toContain('you have 5 line-ups');
  await ash.select(screen, ['c'], { menu: /^Remove/ });
  const { lineups, prompt } = await gardenOf(world, ash);
  expect(lineups.map(({ name }) => name)).toEqual(['**@everyone**', 'B', 'd', 'e']);
  expect((await ash.forge(screen, `1:plants::${prompt}:tower-lineup.-0-4`)).text).toContain("isn't open to you");
});

it('marks follow the engine: Ice does not beat Hydrangea', async () => {
  const world = await bareStage();
  const towerRun = { stage: 1, enemies: ['snowdrop'], blessings: [], offer: [] };
  await endow(world, world.ash, { plants: ['hydrangea', 'rose'], team: ['hydrangea', 'rose'], towerRun });
  expect((await open(world.ash, 'tower')).text).toMatch(/Hydrangea\s\(Tank\), .*Rose\s▼/);
});
