import { PermissionFlagsBits as Bits } from 'discord-api-types/v10';
import { describe, expect, it } from 'vitest';
import { battleComputer, takeTurn } from '../../harness/games/classic.ts';
import { canChoose, chooseFirst, duel } from '../../harness/games/gen1.ts';
import { permissionsOf } from '../../src/discord/channels.ts';
import { MINUTE, SECOND, stage } from '../support/stage.ts';

describe('before a battle opens', () => {
  it('a place that the bot cannot reach is refused with its fix, and works once fixed', async () => {
    const { ash, misty, discord, db } = await stage();
    const thread = discord.channel.addPrivateThread('secret');
    const botless = discord.addServer({ withBot: false });
    const [voice, hall] = ['voice', 'stage'].map((kind) => discord.server.addChannelOf(kind, kind));
    for (const channel of [voice, hall]) channel.deny('Connect');

    for (const [channel, advice, fix] of [
      [thread, '@mention me', () => thread.addBot()],
      [botless.channel, 'without my bot', () => botless.addBot()],
      [voice, '**Connect**', () => voice.allow('Connect')],
      [hall, '**Connect**', () => hall.allow('Connect')],
    ]) {
      const opened = () => db.match.count({ where: { channelId: channel.id } });
      for (const options of [{}, { opponent: misty.in(channel) }]) {
        const refusal = await ash.in(channel).command('battle start', options);
        expect(refusal).toMatchObject({ isPrivate: true, text: expect.stringContaining(advice) });
      }
      expect(await opened()).toBe(0);
      fix();
      await ash.in(channel).command('battle start');
      expect(await opened()).toBe(1);
    }
  });

  it('a look-up that Discord fails refuses only a private thread, or a server without the bot', async () => {
    const { ash, discord, db } = await stage();
    const [botless, left] = [discord.addServer({ withBot: false }), discord.addServer()];
    left.removeBot();
    left.hasCommands = true;
    const start = (channel) => ash.in(channel).command('battle start');
    discord.fail('getChannel', 500, { times: Infinity });
    expect((await start(discord.channel.addPrivateThread('secret'))).text).toContain('Try again in a moment');
    for (const { channel } of [botless, left]) expect((await start(channel)).text).toContain('without my bot');
    expect(await db.match.count()).toBe(0);

    botless.addBot();
    for (const channel of [discord.channel, discord.channel.addThread('open'), botless.channel])
      expect((await start(channel)).isPrivate).toBe(false);
  });
});

it('finds what keeps the bot out of a channel, with no interaction to go by', async () => {
  const { bot, discord } = await stage();
  const { server, channel } = discord;
  const check = (place) => bot.host.reach.check({ guildId: place.server.id, channelId: place.id });
  const forum = server.addChannelOf('forum', 'forum');
  const [post, locked, gone] = [forum.addThread('post'), channel.addThread('locked'), server.addChannel('gone')];
  locked.lock();
  gone.delete();
  const places = [
    channel,
    post,
    forum,
    locked,
    gone,
    channel.addPrivateThread('x'),
    discord.addServer({ withBot: false }).channel,
  ];
  const found = await Promise.all(places.map(async (place) => (await check(place))?.kind));
  expect(found).toEqual([undefined, undefined, 'container', 'locked', 'gone', 'hidden', 'no-bot']);
  forum.deny('SendMessagesInThreads', 'SendMessages');
  expect(await check(post)).toEqual({ kind: 'permissions', missing: ['Send Messages in Threads'] });
});

it("works out permissions in Discord's order", () => {
  const { ViewChannel: view, SendMessages: send, Administrator: admin } = Bits;
  const roles = Object.entries({ all: view, a: send, b: 0n, boss: admin }).map(([id, bits]) => ({
    id,
    permissions: `${bits}`,
  }));
  const held = (ids, ...overwrites) =>
    permissionsOf(
      { user: { id: 'me' }, roles: ids },
      { id: 'all', roles },
      overwrites.map(([id, allow, deny]) => ({ id, allow: `${allow}`, deny: `${deny}` })),
    );
  expect(held(['a'], ['b', 0n, view])).toBe(view | send);
  expect(held(['a', 'b'], ['a', view, 0n], ['b', 0n, view | send], ['all', 0n, view])).toBe(view);
  expect(held(['a'], ['me', 0n, view], ['a', view, 0n])).toBe(send);
  expect(held(['boss'], ['me', 0n, admin]) & admin).toBe(admin);
});

describe('a board that fails mid-battle', () => {
  it.each([50001, 500])('with %i does not void a duel that is played from its panels', async (code) => {
    const { ash, misty, discord, db, pass } = await stage();
    const { panels } = await duel(ash, misty, { size: 6 });
    discord.fail('editMessage', code, { times: Infinity });
    for (let turn = 0; turn < 10; turn++) {
      for (const [seat, member] of [ash, misty].entries()) {
        if (canChoose(panels[seat])) await chooseFirst(member, panels[seat]);
      }
      await pass(20 * SECOND);
    }
    const { endReason, prompt } = await db.match.findFirstOrThrow();
    expect([endReason, prompt]).toEqual([null, 11]);
  });

  it('is given up after twenty minutes with no move, or a longer turn, however often the bot restarts', async () => {
    const { ash, discord, db, pass, restart } = await stage();
    await takeTurn(ash, await battleComputer(ash));
    discord.channel.deny('ViewChannel');
    for (let restarts = 0; restarts < 10; restarts++) await restart({ downMs: 30 * SECOND });
    await db.match.updateMany({ data: { turnMs: 30 * MINUTE } });
    await pass(25 * MINUTE);
    expect((await db.match.findFirstOrThrow()).endReason).toBeNull();
    await pass(10 * MINUTE);
    expect((await db.match.findFirstOrThrow()).endReason).toBe('undeliverable');
  });

  it('names the missing permission on both panels, until it is granted', async () => {
    const { ash, misty, discord, settle, pass } = await stage();
    const { panels } = await duel(ash, misty);
    discord.channel.deny('EmbedLinks');
    await chooseFirst(ash, panels[0]);
    await settle();
    const warned = () => panels.map(({ text }) => text.includes('I need **Embed Links** here'));
    expect(warned()).toEqual([true, true]);
    discord.channel.allow('EmbedLinks');
    await pass(10 * SECOND);
    expect(warned()).toEqual([false, false]);
  });

  it('names it on a board that clicks still redraw', async () => {
    const { ash, discord } = await stage();
    const board = await battleComputer(ash);
    discord.channel.deny('ViewChannel');
    expect((await takeTurn(ash, board)).text).toContain('I need **View Channel** here');
    discord.channel.allow('ViewChannel');
    expect((await takeTurn(ash, board)).text).not.toContain('I need');
  });
});
