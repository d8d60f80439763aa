import pg from 'pg';
import { expect, it, vi } from 'vitest';
import { giveUp, openCalls, signUp } from '../../../../harness/games/cup.ts';
import { stagesOf } from '../../../../src/engines/cup/index.ts';
import { advanceJob } from '../../../../src/features/server/cup/advance.ts';
import { stage } from '../../../support/stage.ts';
import { catchUp } from './stage-cup.ts';

/** How many statements the work sends to the database, and how many bytes of rows come back. */
async function costOf(work) {
  const statements = vi.spyOn(pg.Client.prototype, 'query');
  const rows = vi.spyOn(pg.Query.prototype, 'handleDataRow');
  await work();
  const read = rows.mock.calls.reduce((sum, [{ length }]) => sum + length, 0);
  // The store flushes its log on a timer, which may go off during the work.
  const sent = statements.mock.calls.filter(([{ name }]) => name !== 'flush_log');
  const cost = { statements: sent.length, read };
  vi.restoreAllMocks();
  return cost;
}

/** Adds a round robin's players straight to the database, as joining so many would take long. */
async function roundRobinOf(world, size) {
  const { discord, db } = world;
  const channel = discord.server.addChannel(`of-${size}`);
  const players = Array.from({ length: size }, (_, index) => discord.member(`P${index + 1}`, channel));
  const post = await signUp([players[0]], { style: 'round-robin' });
  const { id: cupId } = await db.cup.findFirst({ where: { channelId: channel.id } });
  const others = players.slice(1).map(({ id: userId, name }, index) => ({ cupId, number: index + 2, userId, name }));
  await db.cupEntrant.createMany({ data: others });
  return { cupId, players, post };
}

it('a click reads as little in a round robin of 128, with 8,000 results, as in one of 8', async () => {
  const world = await stage({ discord: { requestsPerSecond: Infinity } });
  const costs = [];
  for (const size of [8, 128]) {
    const { cupId, players, post } = await roundRobinOf(world, size);
    await players[0].click(post, 'Start');
    await catchUp(world);
    const later = stagesOf('round-robin', size)
      .flat()
      .slice(size / 2);
    const events = later.map(({ key, sources }) => ({
      type: 'drawn',
      pairing: key,
      seeds: sources.map(({ seed }) => seed),
    }));
    await world.db.cupEvent.createMany({ data: events.map((event, number) => ({ cupId, number, event })) });

    const call = openCalls(post.channel).find(({ pinged }) => pinged.includes(players[0].id));
    const pair = [players[0], players.at(-1)].map((player) => player.in(call.channel));
    costs.push(
      await costOf(async () => {
        await pair[0].click(post, 'My battle');
        for (const player of pair) await player.click(call, 'Ready');
        await giveUp(pair[0]);
        await world.discord.waitFor(() => call.text.includes('wins!'));
        await pair[1].click(post, 'My battle');
      }),
    );
    await catchUp(world);
  }
  const [few, many] = costs;
  expect(few.read).toBeGreaterThan(0);
  expect(many.statements).toBeLessThanOrEqual(few.statements);
  expect(many.read).toBeLessThan(1.1 * few.read);
});

it('ending a round robin that everyone has left takes no more statements with 32 players than with 4', async () => {
  const world = await stage({ discord: { requestsPerSecond: Infinity } });
  const { db, bot, discord } = world;
  await bot.host.servers.change(discord.server.id, { picturesOff: true });
  const statements = [];
  for (const size of [4, 32]) {
    const { cupId, players, post } = await roundRobinOf(world, size);
    await players[0].click(post, 'Start');
    await catchUp(world);
    await db.cupEvent.createMany({
      data: players.map((_, seed) => ({ cupId, number: seed, event: { type: 'left', seed } })),
    });
    statements.push((await costOf(() => advanceJob.prepare({ payload: { cupId } }, bot.host))).statements);
    await catchUp(world);
    expect(post.text).toContain('There is no champion');
  }
  expect(statements[1]).toBe(statements[0]);
});
