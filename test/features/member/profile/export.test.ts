import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { open } from '../../../../harness/games/plants.ts';
import { jsonText } from '../../../../src/features/member/profile/json-text.ts';
import { stage } from '../../../support/stage.ts';

const addLedgerRows = (db, userId, count) => db.$executeRaw`
  INSERT INTO "GardenLedger" ("userId", source, item, reason, change, balance, at)
  SELECT ${userId}, 'click:old' || n, 'water', 'test', 1, n, '2020-01-01'::timestamp + n / 7 * interval '1 ms'
  FROM generate_series(1, ${count}::int) n`;

it('writes in pieces what JSON.stringify writes at once', async () => {
  await fc.assert(
    fc.asyncProperty(fc.jsonValue(), async (value) => {
      const data = { value, at: new Date(0), missing: undefined, long: Array.from({ length: 401 }, (_, n) => [n]) };
      expect(await text(jsonText(data))).toBe(JSON.stringify(data, null, 2));
    }),
    { seed: 1 },
  );
});

it('exports every row of a long ledger and every match once, oldest first, across pages', async () => {
  const { ash, db } = await stage();
  await open(ash, 'menu');
  await addLedgerRows(db, ash.id, 1000);
  for (let visit = 0; visit < 21; visit++) {
    await ash.command('battle start');
    await ash.command('battle forfeit');
  }

  const { plants, matches } = JSON.parse((await ash.command('profile export')).message.files[0].data);
  const ledger = await db.gardenLedger.findMany({ orderBy: [{ at: 'asc' }, { source: 'asc' }, { item: 'asc' }] });
  expect(plants.ledger).toEqual(JSON.parse(JSON.stringify(ledger)));
  expect(matches).toHaveLength(21);
  expect(new Set(matches.map(({ id }) => id)).size).toBe(21);
});

it("finishes a small export while another member's large one is still being made", async () => {
  const { ash, misty, db } = await stage();
  await open(ash, 'menu');
  await addLedgerRows(db, ash.id, 30_000);

  const finished = [];
  await Promise.all([ash, misty].map((member) => member.command('profile export').then(() => finished.push(member))));
  expect(finished.map(({ name }) => name)).toEqual(['Misty', 'Ash']);
});
