import { expect, it, vi } from 'vitest';
import { withClient } from '../../harness/postgres.ts';
import { migrate, shippedMigrations } from '../../src/store/migrations.ts';
import { connectStore } from '../../src/store/open-store.ts';
import { launch, realTimeDiscord, TALLGRASS_START } from '../support/bot-process.ts';
import { newLocation, onServer } from '../support/database.ts';

// Only a second connection can hold a migration still.
it.runIf(onServer)('finishes at the next start a migration that was killed half-way', async () => {
  const discord = await realTimeDiscord();
  const location = await newLocation();
  const store = await connectStore(location);
  const released = shippedMigrations().slice(0, 7);
  await store.withSession((session) => migrate(session, released)).finally(() => store.close());

  await withClient(location.databaseUrl, async (client) => {
    await client.query(`INSERT INTO "SafariTrainer" ("userId", name) VALUES ('1', 'RED');
      INSERT INTO "SafariCatch" VALUES ('a', '1', 123, 25, 1, 2, 3, 4, 'Blades', 'red', 'center', now())`);
    // The migration of the PC reads this table after it has renamed the table of catches.
    await client.query('BEGIN; LOCK TABLE "SafariSpecies"');
    const killed = launch(TALLGRASS_START, discord, location);
    const waiting = `SELECT FROM pg_locks WHERE NOT granted AND relation = '"SafariSpecies"'::regclass`;
    await vi.waitUntil(async () => (await client.query(waiting)).rowCount, { timeout: 60_000 });
    expect((await killed.kill()).stdout).toContain('Upgrading the database');
    await client.query('COMMIT');

    await launch(TALLGRASS_START, discord, location).ready();
    const { rows } = await client.query('SELECT nickname, level FROM "Pokemon" JOIN "OwnedSpecies" USING (species)');
    expect(rows).toEqual([{ nickname: 'Blades', level: 25 }]);
  });
});
