import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { discordWithoutDeadlines } from '../../harness/bot-process.ts';
import { begunBattle } from '../../harness/games/classic.ts';
import { open } from '../../harness/games/plants.ts';
import { checkDatabase } from '../../src/cli/doctor/database.ts';
import { connectStore } from '../../src/store/open-store.ts';
import { launch, realTimeDiscord, TALLGRASS, TALLGRASS_START } from '../support/bot-process.ts';
import { newLocation, scratchFolder } from '../support/database.ts';
import { columnsMatching } from '../support/personal-data.ts';

const ID = '123456789012345678';

it(
  'exports and erases with the bot running and stopped, and a restore on another host undoes none of it',
  { timeout: 240_000 },
  async () => {
    const discord = await discordWithoutDeadlines();
    onTestFinished(() => discord.close());
    const [old, fresh] = [await newLocation(), await newLocation()];
    const run = async (location, ...args) => {
      const { code, stdout, stderr } = await launch([...TALLGRASS, ...args], discord, location).exited;
      expect([code, stderr]).toEqual([0, '']);
      return stdout;
    };
    const bot = launch(TALLGRASS_START, discord, old);
    await bot.ready();
    const [ash, misty] = [discord.member('Ash'), discord.member('Misty')];
    for (const member of [ash, misty]) await open(member, 'menu');
    const board = await begunBattle(ash, misty);
    const folder = await scratchFolder();
    await run(old, 'backup', join(folder, 'monday.gz'));

    expect(JSON.parse(await run(old, 'export', '--member', ash.id))).toMatchObject({ plants: { userId: ash.id } });
    expect(await run(old, 'erase', '--member', `<@${ash.id}>`)).toBe(`Erased the data of member ${ash.id}.\n`);
    await expect.poll(() => board.text).toMatch(/Misty wins!\*\* Former trainer gave up/);
    await bot.stop();
    expect(await run(old, 'erase', '--server', discord.server.id)).toContain('Erased the data of server');
    await run(old, 'backup', join(folder, 'tuesday.gz'));

    expect(await run(fresh, 'restore', join(folder, 'monday.gz'))).toContain(
      'since the backup: 1 member and 1 server.',
    );
    const store = await connectStore(fresh);
    const left = await columnsMatching(store.db, `${ash.id}|${discord.server.id}`);
    const gardens = await store.db.garden.findMany();
    await store.db.joinedServer.create({ data: { guildId: ID, leftAt: new Date('2020-02-03') } });
    await store.close();
    expect([left, gardens]).toMatchObject([[], [{ userId: misty.id }]]);

    const advice = [];
    for await (const { subject, detail } of checkDatabase(fresh)) if (subject === 'Privacy') advice.push(detail);
    expect(advice).toEqual([expect.stringMatching(`2020-02-03.*tallgrass erase --server ${ID}`)]);
  },
);

it.each([
  [['erase'], /--member ID or --server ID/],
  [['erase', '--member', ID, '--server', ID], /cannot be used with/],
  [['erase', '--member', ID, '--member', ID], /one id at a time/],
  [['erase', '--server', 'Pallet Town'], /must be a server's id/],
  [['export', '--member', 'Ash'], /must be a member's id/],
  [['export', '--member', ID], /There is no database in/],
])('gives one line for %j', async (args, line) => {
  const dataDir = await scratchFolder();
  const { code, stdout, stderr } = await launch([...TALLGRASS, ...args], await realTimeDiscord(), { dataDir }).exited;
  expect([code, stdout, stderr.trimEnd().split('\n')]).toEqual([1, '', [expect.stringMatching(line)]]);
});
