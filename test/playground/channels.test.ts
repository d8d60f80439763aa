import { once } from 'node:events';
import { Events, PermissionFlagsBits } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { button, row, stage } from './stage.ts';

const file = (name) => ({ name, attachment: Buffer.from(name) });

describe('messages', () => {
  test('a repeated nonce gives the earlier message, for a while', async () => {
    const { clock, channel } = await stage();
    const send = async () => (await channel.send({ content: 'Once', nonce: 'a', enforceNonce: true })).id;
    const first = await send();
    expect(await send()).toBe(first);
    clock.time += 10 * 60_000;
    expect(await send()).not.toBe(first);
  });

  test('a deleted message is unknown', async () => {
    const { channel, ash } = await stage();
    const sent = await channel.send('Board');
    ash.messages[0].delete();
    await expect(sent.edit('Again')).rejects.toMatchObject({ code: 10008 });
  });

  test('an edit keeps the files that it lists, and all of them if it lists none', async () => {
    const { channel, ash } = await stage();
    const sent = await channel.send({
      files: [file('a.txt'), file('b.png')],
      embeds: [{ image: { url: 'attachment://b.png' } }],
    });
    const names = () => ash.messages[0].files.map(({ name }) => name);
    expect(await (await fetch(sent.embeds[0].image.url)).text()).toBe('b.png');
    await sent.edit('Text');
    expect(names()).toEqual(['a.txt', 'b.png']);
    await sent.edit({ embeds: [], attachments: [sent.attachments.first()], files: [file('c.txt')] });
    expect(names().sort()).toEqual(['a.txt', 'c.txt']);
    await sent.edit({ attachments: [] });
    expect(names()).toEqual([]);
  });

  test('who is pinged follows allowed_mentions, whose default depends on the route', async () => {
    const { discord, channel, ash, reply } = await stage();
    const content = `<@${ash.id}> <@&7> @everyone`;
    await channel.send(content);
    await reply(content);
    await channel.send({ content, allowedMentions: { parse: [] } });
    await channel.send({ content, allowedMentions: { users: [ash.id] } });
    await channel.send({ embeds: [{ description: content }] });
    const pings = discord.channel.messages.map(({ pinged }) => pinged);
    expect(pings).toEqual([[ash.id, '&7', 'everyone'], [ash.id], [], [ash.id], []]);
  });

  test('an edit forgets allowed_mentions, and notifies nobody', async () => {
    const { channel, ash } = await stage();
    const sent = await channel.send({ content: `<@${ash.id}>`, allowedMentions: { parse: [] } });
    await sent.edit(`Still <@${ash.id}>`);
    expect([ash.messages[0].mentioned, ash.messages[0].pinged]).toEqual([[ash.id], []]);
  });
});

describe('permissions', () => {
  test.each([
    ['ViewChannel', 50001, 'Text'],
    ['SendMessages', 50013, 'Text'],
    ['EmbedLinks', 50013, { embeds: [{ title: 'Board' }] }],
    ['AttachFiles', 50013, { files: [file('a.txt')] }],
  ])('without %s a post gets %i, and an interaction says so and can be answered', async (permission, code, payload) => {
    const { discord, channel, receive } = await stage();
    discord.channel.deny(permission);
    await expect(channel.send(payload)).rejects.toMatchObject({ code });
    const { interaction } = await receive();
    expect(interaction.appPermissions.has(PermissionFlagsBits[permission])).toBe(false);
    await interaction.reply(payload);
    discord.channel.allow(permission);
    await channel.send(payload);
  });
});

describe('threads', () => {
  test('a thread needs its own permission to post in', async () => {
    const { discord, channel } = await stage();
    const thread = await channel.threads.create({ name: 'Duel' });
    discord.channel.deny('SendMessages');
    await thread.send('Fine');
    discord.channel.deny('SendMessagesInThreads');
    await expect(thread.send('Not now')).rejects.toMatchObject({ code: 50013 });
  });

  test('a thread is archived after its duration with no new message, however often one is edited', async () => {
    const { discord, channel, clock } = await stage();
    const remote = await channel.threads.create({ name: 'Duel', autoArchiveDuration: 60 });
    clock.time += 50 * 60_000;
    const sent = await remote.send('Board');
    clock.time += 50 * 60_000;
    await sent.edit('Edit');
    clock.time += 11 * 60_000;
    expect(discord.server.activeThreads).toEqual([]);
  });

  test('a server with too many active threads takes another once one is archived', async () => {
    const { discord, channel } = await stage();
    discord.server.threadRules.mostActive = 1;
    const first = await channel.threads.create({ name: 'First' });
    await expect(channel.threads.create({ name: 'Second' })).rejects.toMatchObject({ code: 160006 });
    await first.setArchived(true);
    await channel.threads.create({ name: 'Second' });
    expect(discord.server.activeThreads.map(({ name }) => name)).toEqual(['Second']);
  });

  test('an archived thread takes no edit or click until a message reopens it, and a locked one stays shut', async () => {
    const { discord, channel, ash } = await stage();
    const remote = await channel.threads.create({ name: 'Duel' });
    const sent = await remote.send({ components: [row(button('Go'))] });
    const [thread] = discord.channel.threads;
    thread.archive();
    await expect(sent.edit('Edit')).rejects.toMatchObject({ code: 50083 });
    await expect(ash.click(thread.messages[0], 'Go')).rejects.toThrow('archived');
    await remote.send('Reopen');
    await sent.edit('Edit');
    thread.lock();
    await expect(remote.send('Again')).rejects.toMatchObject({ code: 160005 });
  });
});

test('the bot hears of a deleted thread, a deleted channel and its own removal', async () => {
  const { discord, client, channel } = await stage();
  const thread = discord.channel.addThread('Duel');
  for (const [event, target, act] of [
    [Events.ThreadDelete, thread, () => thread.delete()],
    [Events.ChannelDelete, discord.channel, () => discord.channel.delete()],
    [Events.GuildDelete, discord.server, () => discord.server.removeBot()],
  ]) {
    const heard = once(client, event);
    act();
    expect((await heard)[0].id).toBe(target.id);
  }
  await expect(channel.send('Hello?')).rejects.toMatchObject({ code: 10003 });
});
