import { expect, it } from 'vitest';
import * as journey from '../../harness/games/journey.ts';
import { endow, open } from '../../harness/games/plants.ts';
import { shippedMigrations } from '../../src/store/migrations.ts';
import { travelling } from '../features/games/journey/start.ts';
import { stage } from '../support/stage.ts';

async function migrate(db) {
  const { sql } = shippedMigrations().find(({ name }) => name.endsWith('_receipts'));
  for (const statement of sql.split(';').filter((text) => text.trim())) await db.$executeRawUnsafe(statement);
}

it.each([
  ['the last change is shown again', 1, 'As it was worded then.'],
  ['an earlier change is dropped', 0, 'That button was out of date, so nothing changed.'],
])("a garden's format-2 receipt for %s", async (_title, prompt, note) => {
  const world = await stage();
  const { ash, db } = world;
  await endow(world, ash, { plants: ['rose'], items: { water: 5 } });
  const screen = await open(ash, 'roster', { plant: 'rose' });
  const receipt = { prompt, control: 'water rose', note: 'As it was worded then.' };
  await db.garden.updateMany({ data: { prompt: 2, receipt } });
  await migrate(db);
  expect((await ash.click(screen, 'Water')).text.split('\n').at(-1)).toBe(note);
});

it("a journey's format-2 receipt is shown again", async () => {
  const { ash, db } = await travelling({ bag: { money: 1000 } });
  const screen = await journey.open(ash);
  await ash.click(screen, 'Shop');
  await ash.select(screen, [/^Poké Ball/]);
  const old = screen.copy();
  const first = (await ash.click(screen, 'Buy 1')).text;
  const news = [{ type: 'bought', item: 'poke-ball', count: 1 }];
  await db.journey.updateMany({ data: { receipt: { click: 'buy.poke-ball.1', page: ['item', 'poke-ball'], news } } });
  await migrate(db);
  expect(first).toContain('Bought 1 × Poké Ball');
  expect((await ash.click(old, 'Buy 1')).text).toBe(first);
});
