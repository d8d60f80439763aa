import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { Events, MessageFlags } from 'discord.js';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { button, logIn, row, startPlayground, temporaryFolder } from './stage.ts';

async function statusOf(url, headers, body) {
  const sent = request(url, { method: body ? 'POST' : 'GET', headers }).end(body);
  const [response] = await once(sent, 'response');
  sent.destroy();
  return response.statusCode;
}

test('the page answers only its own origin, at a loopback name', async () => {
  const { url } = await startPlayground();
  const views = (headers) => statusOf(`${url}/views`, headers);
  const action = (headers) => statusOf(`${url}/actions`, headers, '{"kind":"dismiss","messageId":"1"}');
  expect(await views({})).toBe(200);
  expect(await action({ origin: url })).toBe(200);
  expect(await action({ host: 'localhost:9000', origin: 'http://localhost:9000' }), 'through a tunnel').toBe(200);

  expect(await views({ host: 'example.com' })).toBe(403);
  expect(await views({ host: 'localhost.example.com' })).toBe(403);
  expect(await views({ origin: 'http://example.com' })).toBe(403);
  expect(await views({ 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'script' })).toBe(403);
  for (const headers of [{}, { origin: 'null' }, { origin: 'http://127.0.0.1:1' }])
    expect(await action(headers)).toBe(403);
});

test('the API and the gateway answer no web page', async () => {
  const { discord, url } = await startPlayground();
  expect(
    await statusOf(`${discord.apiUrl}/v10/users/@me`, { origin: url, authorization: `Bot ${discord.token}` }),
  ).toBe(403);
  await expect(once(new WebSocket(`${discord.gateway.url}?v=10`, { origin: url }), 'open')).rejects.toThrow('401');
});

test('a malformed action is refused, and the page goes on', async () => {
  const { url } = await startPlayground();
  for (const body of ['{', '{"kind":"dance"}'])
    expect(await statusOf(`${url}/actions`, { origin: url }, body)).toBe(400);
  expect(await statusOf(`${url}/views?member=none&channel=none`, {})).toBe(200);
});

test('messages, files, threads and privacy survive a restart', async () => {
  const first = await startPlayground();
  const client = await logIn(first.discord);
  await client.application.commands.set([{ name: 'play', description: 'Play' }]);
  client.on(Events.InteractionCreate, (each) => void each.reply({ content: 'Secret', flags: MessageFlags.Ephemeral }));
  await first.ash.command('play');
  const thread = await client.channels.cache.get(first.ash.channel.id).threads.create({ name: 'Duel' });
  const sent = await thread.send({
    components: [row(button('Go'))],
    files: [{ name: 'a.txt', attachment: Buffer.from('Log') }],
  });
  await client.destroy();
  await first.close();

  const { ash, misty, warnings } = await startPlayground(first.folder);
  expect([ash.messages.map(({ text }) => text), misty.messages]).toEqual([['Secret'], []]);
  const [board] = ash.channel.threads[0].messages;
  expect([board.link, board.labels, String(board.files[0].data)]).toEqual([sent.url, ['Go'], 'Log']);
  expect(warnings).toEqual([]);
});

test('an unreadable history is set aside, with a warning', async () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'messages.json'), '{"version":');
  const { ash, warnings } = await startPlayground(folder);
  expect(ash.messages).toEqual([]);
  expect(warnings).toEqual([expect.stringContaining(readdirSync(folder)[0])]);
});
