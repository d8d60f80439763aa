import { expect, it, onTestFinished } from 'vitest';
import { battleComputer, takeTurn } from '../../harness/games/classic.ts';
import { endow, open } from '../../harness/games/plants.ts';
import { connectStore } from '../../src/store/open-store.ts';
import { launch, realTimeDiscord, TALLGRASS_START } from '../support/bot-process.ts';
import { newLocation, onServer } from '../support/database.ts';
import { expectLedgerToAddUp } from '../support/ledger.ts';

// Only a Postgres server can be shared between processes.
it.runIf(onServer)(
  'runs as two processes on one database: one user spends once, and each deadline fires once',
  async () => {
    const discord = await realTimeDiscord();
    const location = await newLocation();
    const servers = [0, 1].map((shard) => discord.addServer({ shard: [shard, 2] }));
    const startShard = (shard) =>
      launch(TALLGRASS_START, discord, location, { SHARD_COUNT: '2', SHARD_IDS: String(shard) });
    const bots = [startShard(0), startShard(1)];
    await Promise.all(bots.map((bot) => bot.ready()));
    expect(discord.gateway.connectedShards).toEqual([0, 1]);
    const store = await connectStore(location);
    const { db } = store;
    onTestFinished(() => store.close());
    const ashes = servers.map((server) => discord.member('Ash', server.channel));

    await endow({ db }, ashes[0], { items: { general: 8 } });
    const packs = () => db.gardenHolding.findFirstOrThrow({ where: { item: 'general' } }).then(({ count }) => count);
    const owned = await packs();
    for (let round = 1; round <= 5; round++) {
      const screens = await Promise.all(ashes.map((ash) => open(ash, 'seeds')));
      await Promise.all(ashes.map((ash, shard) => ash.clickMany(screens[shard], 'Open one', 3)));
      expect(await packs()).toBe(owned - round);
    }
    await expectLedgerToAddUp(db);

    const boards = await Promise.all(ashes.map((ash) => battleComputer(ash)));
    await Promise.all(ashes.map((ash, shard) => takeTurn(ash, boards[shard])));
    const slowly = { timeout: 60_000 };
    await expect.poll(() => db.match.count({ where: { redrawAt: { not: null } } }), slowly).toBe(0);
    await db.match.updateMany({ data: { remindAt: new Date() } });
    await Promise.all(ashes.map((ash) => ash.waitFor("it's your move")));

    await bots[1].kill();
    await db.match.updateMany({ data: { deadline: new Date(Date.now() - 60_000) } });
    await ashes[0].waitFor('ran out of time');
    expect(
      await db.match.findMany({ where: { endedAt: null }, select: { guildId: true } }),
      "the other process's server waits for it",
    ).toEqual([{ guildId: servers[1].id }]);
    await startShard(1).ready();
    await ashes[1].waitFor('ran out of time');

    expect(await db.matchLog.count({ where: { action: null, revision: { gt: 0 } } }), 'endings').toBe(2);
    expect(discord.counts.createMessage, 'pings').toBe(2);
  },
);
