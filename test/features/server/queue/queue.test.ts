import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../../harness/clock.ts';
import { winByForfeit } from '../../../../harness/games/classic.ts';
import { giveUp, openCalls } from '../../../../harness/games/cup.ts';
import { chooseFirst, openPanel } from '../../../../harness/games/gen1.ts';
import { deleteData } from '../../../support/personal-data.ts';
import { stageAdmin } from '../admin/stage-admin.ts';
import { catchUp } from '../cup/stage-cup.ts';
import { skip } from '../league/stage-league.ts';

async function stageQueue() {
  const world = await stageAdmin();
  const { discord, db } = world;
  return Object.assign(world, {
    join: async (members, options) => {
      for (const member of members) {
        await member.command('battle queue', options);
        world.clock.time++;
      }
      await catchUp(world);
    },
    pairs: () =>
      openCalls(discord.channel).map(({ pinged }) => pinged.map((id) => discord.world.users.get(id).name).join(' ')),
    waiting: async () => (await db.queuePlace.findMany({ where: { callId: null } })).map(({ name }) => name),
    notices: () =>
      discord.channel.messages.filter(({ content }) => content.includes('Someone is waiting for a battle')),
  });
}

describe('/battle queue', () => {
  it('waits through a restart, calls a pair in a thread, and rates their battle', async () => {
    const { ash, misty, discord, db, join, restart } = await stageQueue();
    await join([ash], { format: 'ou', team: 'sample-ou-storm-front' });
    await restart({ downMs: 20 * HOUR });
    await join([misty], { format: 'ou' });
    const [call] = openCalls(discord.channel);
    expect(call.channel.name).toMatch(/^Ash vs Misty · OU/);
    const players = [ash, misty].map((member) => member.in(call.channel));
    for (const player of players) await player.click(call, 'Ready');
    expect(call.text).toContain('Ash sent out Jynx');
    expect(await db.queuePlace.count()).toBe(0);
    for (const player of players) await chooseFirst(player, await openPanel(player, call), {});
    await giveUp(players[1]);
    expect(await db.rating.count({ where: { mode: 'ou' } })).toBe(2);
  });

  it('pairs only those who want the same, and offers what another is waiting for', async () => {
    const world = await stageQueue();
    const { ash, misty, brock, join, pairs, db } = world;
    await join([ash], { format: 'classic', clock: '24' });
    await join([misty], { format: 'classic' });
    const { message } = await brock.command('battle queue');
    expect(pairs()).toEqual([]);
    await brock.click(message, 'Classic · 🐢 24 h');
    await catchUp(world);
    expect(pairs()).toEqual(['Ash Brock']);
    await skip(world, 23 * HOUR);
    const [call] = openCalls(world.discord.channel);
    for (const member of [ash, brock]) await member.click(call, 'Ready');
    expect(await db.match.findFirst()).toMatchObject({ game: 'classic', turnMs: DAY });
  });

  it('gives the longest waiting the nearest rating', async () => {
    const { ash, misty, brock, oak, discord, db, join, pairs } = await stageQueue();
    const rating = { guildId: discord.server.id, mode: 'random', uncertainty: 5, since: new Date(0) };
    const points = [
      [ash, 1400],
      [misty, 900],
      [brock, 1000],
      [oak, 1350],
    ];
    await db.rating.createMany({ data: points.map(([{ id }, each]) => ({ ...rating, userId: id, points: each })) });
    await join([ash, misty, brock, oak]);
    expect(pairs().sort()).toEqual(['Ash Oak', 'Misty Brock']);
  });

  it('lets a place lapse after a day', async () => {
    const world = await stageQueue();
    await world.join([world.ash]);
    await skip(world, DAY);
    await world.join([world.misty]);
    expect([world.pairs(), await world.waiting()]).toEqual([[], ['Misty']]);
  });

  it('costs a member who does not answer only their place, and keeps that of the one who did', async () => {
    const world = await stageQueue();
    const { ash, misty, brock, discord, db, join, pairs } = world;
    await join([ash, misty]);
    await join([brock, ash]);
    const [call] = openCalls(discord.channel);
    await misty.click(call, 'Ready');
    await skip(world, 10 * MINUTE);
    expect(call.text).toContain('**Ash** has left the queue');
    expect([pairs(), await db.battleResult.count()]).toEqual([['Misty Brock'], 0]);
    expect((await ash.click(call, 'Join the queue')).text).toContain("You're in the queue");
  });

  it('keeps the place of a member whose slow call outlasted their day', async () => {
    const world = await stageQueue();
    const { ash, misty, brock, discord, join, pairs } = world;
    await join([ash, misty], { clock: '72' });
    await misty.click(openCalls(discord.channel)[0], 'Ready');
    await skip(world, 3 * DAY);
    await join([brock], { clock: '72' });
    expect(pairs()).toEqual(['Misty Brock']);
  });

  it.each([
    ['leaves', ({ ash }, call) => ash.click(call, 'Leave the queue')],
    ['is banned', ({ ash, oak }) => oak.command('admin ban', { member: ash })],
    ['deletes their data', ({ ash }) => deleteData(ash)],
  ])('sends a member back to wait if their opponent %s', async (_, drop) => {
    const world = await stageQueue();
    await world.join([world.ash, world.misty]);
    await drop(world, openCalls(world.discord.channel)[0]);
    await catchUp(world);
    expect([world.pairs(), await world.waiting()]).toEqual([[], ['Misty']]);
  });

  it('calls a pair in a channel that both can see', async () => {
    const { ash, misty, discord, join, pairs } = await stageQueue();
    const staff = discord.server.addChannel('staff');
    staff.overwrite(misty, { deny: ['ViewChannel'] });
    await join([ash.in(staff), misty]);
    expect(pairs()).toEqual(['Ash Misty']);
  });

  it('tells a pair for whom no thread can be started', async () => {
    const world = await stageQueue();
    world.discord.fail('createThread', 50013, { times: Infinity });
    await world.join([world.ash, world.misty]);
    for (let tries = 0; tries < 7; tries++) await skip(world, 20 * MINUTE);
    expect(world.discord.channel.messages.at(-1).text).toContain("couldn't start a thread");
    expect(await world.db.queuePlace.count()).toBe(0);
  });

  it('is refused outside a server, where it is off, and with a team that cannot play', async () => {
    const { ash, discord, bot, db } = await stageQueue();
    expect((await ash.in(ash.dm).command('battle queue')).text).toContain('belongs to a server');
    expect((await ash.command('battle queue', { team: 'sample-ou-rockfall' })).text).toContain(
      'choose OU, Ubers or UU',
    );
    expect((await ash.command('battle queue', { format: 'uu', team: 'sample-ou-rockfall' })).text).toContain(
      'banned in UU',
    );
    for (const id of ['queue', 'gen1']) {
      await bot.host.servers.change(discord.server.id, { switchedOff: [id] });
      expect((await ash.command('battle queue')).text).toContain('switched off');
    }
    expect(await db.queuePlace.count()).toBe(0);
  });
});

it('pings only those who asked to hear of the queue, once an hour, until they stop it', async () => {
  const world = await stageQueue();
  const { ash, misty, brock, join, notices } = world;
  const { message } = await misty.command('battle queue');
  for (const label of [/Ping me/, 'Leave the queue']) await misty.click(message, label);
  const wait = async (member, format) => {
    await join([member], { format });
    await skip(world, MINUTE);
  };
  await wait(ash, 'ou');
  await wait(brock, 'uu');
  expect(notices().map(({ pinged }) => pinged)).toEqual([[misty.id]]);

  await skip(world, HOUR);
  await wait(brock, 'ubers');
  await misty.click(notices()[1], 'Stop these pings');
  await skip(world, HOUR);
  await wait(brock, 'uu');
  expect(notices()).toHaveLength(2);
  await misty.click(notices()[0], 'Fight');
  await catchUp(world);
  expect(world.pairs()).toEqual(['Ash Misty']);
});

it('pings a member who asked in their settings, on that server and on any where they battle later', async () => {
  const world = await stageQueue();
  const { ash, misty, brock, oak, join, notices } = world;
  for (const member of [misty, brock.in(brock.dm), oak.in(oak.dm)]) {
    const { message } = await member.command('profile settings');
    const menu = message.selects.find(({ options }) => options.some(({ value }) => value === 'queue-notices'));
    await member.select(message, ['queue-notices'], { menu: menu.custom_id });
  }
  await winByForfeit(ash, brock);
  await join([ash]);
  await skip(world, MINUTE);
  expect(notices()[0].pinged.toSorted()).toEqual([misty.id, brock.id].toSorted());
});
