import { expect, it } from 'vitest';
import { giveUp, openCalls } from '../../../../harness/games/cup.ts';
import { adminOf } from '../admin/stage-admin.ts';
import { stageCup } from './stage-cup.ts';

it('counts each result once when a whole round is played at the same moment as the sweeps', async () => {
  const world = await stageCup(16, {}, { discord: { requestsPerSecond: Infinity } });
  const { players, discord, db, settle, catchUp, champions } = world;
  for (let calls; (calls = openCalls(discord.channel)).length > 0; await catchUp()) {
    let isPlaying = true;
    const sweeping = (async () => {
      while (isPlaying) await settle();
    })();
    await Promise.all(
      calls.map(async (call) => {
        const pair = players.filter(({ id }) => call.pinged.includes(id)).map((player) => player.in(call.channel));
        await Promise.all(pair.map((player) => player.click(call, 'Ready')));
        await giveUp(pair[1]);
      }),
    );
    isPlaying = false;
    await sweeping;
  }
  const won = (await db.cupEvent.findMany()).filter(({ event }) => event.type === 'won');
  expect([await champions(), won.length, discord.channel.threads.length]).toEqual([['P1'], 15, 15]);
});

it('takes one of the same ruling sent twice at once', async () => {
  const world = await stageCup(2, { style: 'double' });
  const [loser, winner] = world.players;
  await world.beat(loser, winner);
  const answers = await Promise.all([0, 1].map(() => adminOf(world).command('cup result', { winner, loser })));
  expect([answers.filter(({ isPrivate }) => isPrivate).length, await world.champions()]).toEqual([1, []]);
});
