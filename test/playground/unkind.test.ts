import { once } from 'node:events';
import { Agent, get } from 'node:http';
import { expect, test } from 'vitest';
import { ImpossibleAction } from '../../src/playground/index.ts';
import { option, row, stage, startDiscord } from './stage.ts';

const post = (discord, { id }) =>
  fetch(`${discord.apiUrl}/v10/channels/${id}/messages`, {
    method: 'POST',
    headers: { authorization: `Bot ${discord.token}` },
    body: JSON.stringify({ content: 'Hello' }),
  });
const codeOf = async (discord, channel) => (await (await post(discord, channel)).json()).code ?? 'posted';

test('a private thread sends its commands, but takes no post until the bot is added or manages threads', async () => {
  const { discord, ash, receive } = await stage();
  const [thread, other] = ['one', 'two'].map((name) => discord.channel.addPrivateThread(name));
  const { interaction, outcome } = await receive(() => ash.in(thread).command('play'));
  await interaction.reply('Heard');
  expect([(await outcome).text, await codeOf(discord, thread)]).toEqual(['Heard', 50001]);
  thread.addBot();
  expect([await codeOf(discord, thread), await codeOf(discord, other)]).toEqual(['posted', 50001]);
  discord.channel.allow('ManageThreads');
  expect(await codeOf(discord, other)).toBe('posted');
});

test('a server with the app and no bot sends commands, and takes no post', async () => {
  const { discord, client, ash, receive } = await stage();
  const server = discord.addServer({ withBot: false });
  const { interaction, outcome } = await receive(() => ash.in(server.channel).command('play'));
  await interaction.reply('Heard');
  expect([(await outcome).text, client.guilds.cache.has(server.id)]).toEqual(['Heard', false]);
  expect(await codeOf(discord, server.channel)).toBe(50001);
  server.addBot();
  expect(await codeOf(discord, server.channel)).toBe('posted');
});

test.each(['voice', 'stage'])('the chat of a %s channel needs Connect, and has no threads', async (kind) => {
  const { discord } = await startDiscord();
  const channel = discord.server.addChannelOf(kind, 'lounge');
  expect(await codeOf(discord, channel)).toBe('posted');
  channel.deny('Connect');
  expect(await codeOf(discord, channel)).toBe(50001);
  expect(() => channel.addThread('aside')).toThrow('channel type');
});

test.each(['forum', 'media'])('a %s channel takes messages and commands only in its posts', async (kind) => {
  const { discord, ash } = await stage();
  const channel = discord.server.addChannelOf(kind, 'board');
  expect([await codeOf(discord, channel), await codeOf(discord, channel.addThread('post'))]).toEqual([50008, 'posted']);
  await expect(ash.in(channel).command('play')).rejects.toThrow(ImpossibleAction);
});

test('a channel menu offers only the types that it lists', async () => {
  const { discord, ash, reply } = await stage();
  const menu = await reply({ components: [row({ type: 8, custom_id: 'where', channel_types: [0] })] });
  await expect(ash.select(menu, discord.server.addChannelOf('stage', 'hall'))).rejects.toThrow('not offered');
});

test('a tapped suggestion is the first with its label, and may be sent as that label', async () => {
  const { client, ash } = await stage();
  const options = [option('team', 3, { autocomplete: true })];
  await client.application.commands.set([{ name: 'play', description: 'Play', options }]);
  client.on('interactionCreate', (interaction) => {
    if (interaction.isAutocomplete()) void interaction.respond(['a', 'b'].map((value) => ({ name: 'Wall', value })));
    else void interaction.reply(interaction.options.getString('team'));
  });
  expect((await ash.complete('play', { team: '' }, { index: 1 })).text).toBe('a');
  expect((await ash.complete('play', { team: '' }, { asLabel: true })).text).toBe('Wall');
});

test('an idle connection is closed, with no header to say when', async () => {
  const { discord } = await startDiscord({ idleMs: 30 });
  const [response] = await once(get(discord.apiUrl, { agent: new Agent({ keepAlive: true }) }), 'response');
  const closed = once(response.socket, 'close');
  expect(response.resume().headers).toMatchObject({ connection: 'keep-alive' });
  expect(response.headers).not.toHaveProperty('keep-alive');
  await closed;
});

test('a callback whose upload outlasts the three seconds is too late', async () => {
  const { discord, clock, ash, receive } = await stage({ uploadBytesPerSecond: 1000 });
  const { interaction } = await receive(() => ash.command('play', {}, { timeoutMs: 1 }));
  const reply = interaction.reply({ files: [{ name: 'a.txt', attachment: Buffer.alloc(700) }] });
  await expect.poll(() => discord.requests.at(-1).files, { interval: 5 }).toEqual(['a.txt']);
  clock.time += 3001;
  await expect(reply).rejects.toMatchObject({ code: 10062 });
});

test('a bucket counts down in its headers and then answers 429, for that channel alone', async () => {
  const { discord } = await startDiscord({ bucket: { limit: 2, windowMs: 60_000 } });
  const answers = [];
  for (const channel of [discord.channel, discord.channel, discord.channel, discord.server.addChannel('other')]) {
    const { status, headers } = await post(discord, channel);
    answers.push([status, headers.get('x-ratelimit-remaining'), headers.get('x-ratelimit-scope')]);
  }
  expect(answers).toEqual([
    [200, '1', null],
    [200, '0', null],
    [429, '0', 'user'],
    [200, '1', null],
  ]);
});
