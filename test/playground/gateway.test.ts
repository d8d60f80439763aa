import { once } from 'node:events';
import { Events, GatewayIntentBits } from 'discord.js';
import { expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { shardOf } from '../../src/playground/world/server.ts';
import { logIn, stage, startDiscord } from './stage.ts';

async function closeCodeAfter(discord, frame) {
  const socket = new WebSocket(`${discord.gateway.url}?v=10&encoding=json`);
  await once(socket, 'message');
  socket.send(JSON.stringify(frame));
  return (await once(socket, 'close'))[0];
}

test.each([
  ['a wrong token', 4004, { token: 'wrong' }],
  ['a shard past the count', 4010, { shard: [2, 2] }],
  ['a privileged intent', 4014, { intents: GatewayIntentBits.MessageContent }],
  ['a frame over 4,096 bytes', 4002, { padding: 'x'.repeat(4096) }],
])('%s closes with %i', async (_, code, change) => {
  const { discord } = await startDiscord();
  expect(await closeCodeAfter(discord, { op: 2, d: { token: discord.token, intents: 1, ...change } })).toBe(code);
});

test('REST answers a wrong token with 401, and a burst with 429', async () => {
  const { discord } = await startDiscord({ requestsPerSecond: 0 });
  const get = (token) => fetch(`${discord.apiUrl}/v10/users/@me`, { headers: { authorization: `Bot ${token}` } });
  expect([(await get('wrong')).status, (await get(discord.token)).status]).toEqual([401, 429]);
});

test('each login is counted, and one too many resets the token', async () => {
  const sessionStartLimit = { total: 1000, remaining: 1, reset_after: 5000, max_concurrency: 1 };
  const { discord } = await startDiscord({ sessionStartLimit });
  const client = await logIn(discord);
  const { token } = discord;
  expect((await client.rest.get('/gateway/bot')).session_start_limit.remaining).toBe(0);
  await client.destroy();
  expect(await closeCodeAfter(discord, { op: 2, d: { token, intents: 1 } })).toBe(4004);
  expect(discord.gateway.identifies).toBe(2);
  expect(discord.token).not.toBe(token);
});

test('a new server is on the shard that was asked for, even as the clock ticks', async () => {
  let time = Date.UTC(2026, 0, 1);
  const { discord } = await startDiscord({ now: () => time++ });
  const wanted = [0, 0, 1, 1, 2, 2];
  expect(wanted.map((shard) => shardOf(discord.addServer({ shard: [shard, 3] }).id, 3))).toEqual(wanted);
});

test('each process hears only the servers of its shards', async () => {
  const { discord } = await startDiscord();
  const servers = [0, 1, 2].map((id) => discord.addServer({ shard: [id, 3] }));
  const clients = await Promise.all([[0, 2], [1]].map((shards) => logIn(discord, { shards, shardCount: 3 })));
  await clients[0].application.commands.set([{ name: 'play', description: 'Play' }]);
  clients.forEach((client, index) =>
    client.on(Events.InteractionCreate, (each) => void each.reply(`Process ${index}`)),
  );
  const outcomes = await Promise.all(servers.map(({ channel }) => discord.member('Ash', channel).command('play')));
  expect(outcomes.map(({ text }) => text)).toEqual(['Process 0', 'Process 1', 'Process 0']);
  expect(discord.gateway.connectedShards).toEqual([0, 1, 2]);
  expect(discord.counts.callback).toBe(3);
});

test('a dropped client resumes without a login, and gets what it missed', async () => {
  const { discord, receive } = await stage();
  discord.gateway.drop();
  const { interaction, outcome } = await receive();
  await interaction.reply('Back');
  expect((await outcome).text).toBe('Back');
  expect([discord.gateway.identifies, discord.gateway.resumes]).toEqual([1, 1]);
});

test('heartbeats are acknowledged, so the client stays', async () => {
  const { discord, client } = await stage({ heartbeatIntervalMs: 200 });
  await vi.waitUntil(() => client.ws.ping >= 0, 10_000);
  expect(discord.gateway.heartbeats).toBeGreaterThan(0);
});

test('an event can be repeated', async () => {
  const { discord, receive } = await stage();
  const { interaction, outcome } = await receive();
  await interaction.reply('Once');
  const answered = await outcome;
  const again = await receive(async () => discord.repeat(answered));
  expect(again.interaction.id).toBe(interaction.id);
});

test('with an interactions endpoint or with no bot online, a command goes unanswered', async () => {
  const { discord, client, ash } = await stage({ interactionsEndpointUrl: 'https://example.com/hook' });
  client.on(Events.InteractionCreate, (interaction) => void interaction.reply('Heard'));
  expect((await client.application.fetch()).interactionsEndpointURL).toBe('https://example.com/hook');
  expect((await ash.command('play')).kind).toBe('unanswered');
  discord.application.interactionsEndpointUrl = null;
  expect((await ash.command('play')).kind).toBe('reply');
  await client.destroy();
  await discord.waitFor(() => discord.gateway.connectedShards.length === 0);
  expect((await ash.command('play', {}, { timeoutMs: 50 })).kind).toBe('unanswered');
});
