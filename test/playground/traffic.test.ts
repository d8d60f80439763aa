import { expect, test } from 'vitest';
import { stage } from './stage.ts';

test('an injected error lasts for the next requests of its route, and is not counted as a refusal', async () => {
  const { discord, channel, ash } = await stage();
  discord.fail('createMessage', 50013, { times: 2, when: ({ body }) => body.content === 'Board' });
  await channel.send('Other');
  await expect(channel.send('Board')).rejects.toMatchObject({ status: 403, code: 50013 });
  await expect(channel.send('Board')).rejects.toMatchObject({ code: 50013 });
  await channel.send('Board');
  expect(ash.messages.map(({ text }) => text)).toEqual(['Other', 'Board']);
  expect(discord.refused).toEqual([]);
});

test('the client waits out a 429 and tries again', async () => {
  const { discord, channel } = await stage();
  discord.fail('createMessage', 429);
  await channel.send('Board');
  expect(discord.requests.slice(-2).map(({ status }) => status)).toEqual([429, 200]);
});

test('a 500 after a callback took effect makes the retry a second callback', async () => {
  const { discord, receive } = await stage();
  discord.fail('callback', 500, { after: true });
  const { interaction, outcome } = await receive();
  await expect(interaction.reply('Shown')).rejects.toMatchObject({ code: 40060 });
  expect((await outcome).text).toBe('Shown');
});

test.each([
  ['before', 0],
  ['after', 1],
])('a request held %s its effect has made %i messages', async (moment, count) => {
  const { discord, channel, ash } = await stage();
  const hold = discord.hold('createMessage', moment);
  const sending = channel.send('Board');
  expect((await hold.reached).body.content).toBe('Board');
  expect(ash.messages).toHaveLength(count);
  hold.release();
  await sending;
  expect(ash.messages).toHaveLength(1);
});

test('a request that is dropped before its effect never has one', async () => {
  const { discord, ash } = await stage();
  discord.hold('createMessage', 'before').drop();
  const request = { method: 'POST', headers: { authorization: `Bot ${discord.token}` }, body: '{"content":"Board"}' };
  await expect(fetch(`${discord.apiUrl}/v10/channels/${discord.channel.id}/messages`, request)).rejects.toThrow(
    'fetch failed',
  );
  expect(ash.messages).toEqual([]);
});

test('the log keeps the latest requests, and counts them all', async () => {
  const { discord, channel } = await stage({ keepRequests: 2 });
  for (const content of ['a', 'b', 'c']) await channel.send(content);
  expect(discord.requests.map(({ body }) => body.content)).toEqual(['b', 'c']);
  expect(discord.counts.createMessage).toBe(3);
});
