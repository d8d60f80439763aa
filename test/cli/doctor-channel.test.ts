import { expect, it } from 'vitest';
import { checkDiscord } from '../../src/cli/doctor/discord.ts';
import { FIRST_PICTURE } from '../../src/libraries/scene/index.ts';
import { launch, realTimeDiscord, TALLGRASS } from '../support/bot-process.ts';
import { scratchFolder } from '../support/database.ts';

async function troubles({ token, apiUrl }, channelId) {
  const found = [];
  for await (const { verdict, subject, detail } of checkDiscord({ token, apiUrl }, channelId)) {
    if (verdict !== 'ok') found.push(`${verdict} ${subject}: ${detail}`);
  }
  return found.join('\n');
}

it('posts, edits with a picture and deletes one message, given a link to the channel', async () => {
  const discord = await realTimeDiscord();
  const dataDir = await scratchFolder();
  const run = (channel) => launch([...TALLGRASS, 'doctor', '--channel', channel], discord, { dataDir }).exited;
  const { code, stdout } = await run(`https://discord.com/channels/${discord.server.id}/${discord.channel.id}`);

  expect(stdout).toMatch(/ok +Scopes[^]*ok +Channel .*#general\nok +Permissions.*\nok +Post.*\nok +Edit.*\nok +Delete/);
  const writes = discord.requests.filter(({ method }) => method !== 'GET').map(({ route, files }) => [route, ...files]);
  expect(writes).toEqual([['createMessage'], ['editMessage', 'test.png'], ['deleteMessage']]);
  expect([code, discord.channel.messages, discord.gateway.identifies]).toEqual([0, [], 0]);
  expect(await run('general')).toMatchObject({ code: 1, stderr: expect.stringContaining('--channel must be') });
});

it("uploads the picture of a real battle, drawn by the games' own painter", async () => {
  const discord = await realTimeDiscord();
  const deletion = discord.hold('deleteMessage', 'before');
  const checking = troubles(discord, discord.channel.id);
  await deletion.reached;
  const [{ data, description }] = discord.channel.messages[0].files;
  deletion.release();
  const blank = await FIRST_PICTURE.painter.run({ backdrop: 'meadow' });
  expect(description).toMatch(/Bulbasaur.*Charmander|Charmander.*Bulbasaur/);
  // These bytes are a PNG's width and height.
  expect(Buffer.from(data).subarray(16, 24)).toEqual(Buffer.from(blank).subarray(16, 24));
  expect(data.length).toBeGreaterThan(blank.length);
  expect(await checking).toBe('');
});

it('names what is wrong with a channel, and leaves no message after a failed edit', async () => {
  const discord = await realTimeDiscord({ requestsPerSecond: Infinity });
  const { server, channel } = discord;
  const voice = server.addChannelOf('voice', 'lounge');
  voice.deny('Connect');
  channel.deny('AttachFiles');

  expect(await troubles(discord, channel.id)).toMatch(
    /^problem Permissions: Give the bot Attach Files.*\nproblem Edit: .*50013.*$/,
  );
  expect(channel.messages).toEqual([]);
  expect(await troubles(discord, voice.id)).toMatch(/Give the bot Connect.*\nproblem Post: .*50001.*$/);
  expect(await troubles(discord, channel.addPrivateThread('secret').id)).toContain('@mention it');
  expect(await troubles(discord, discord.addServer({ withBot: false }).channel.id)).toContain('open the invite link');
  expect(await troubles(discord, server.addChannelOf('forum', 'forum').id)).toContain('holds only posts');
  expect(await troubles(discord, '123456789012345678')).toContain('no channel with that id');
});

it('warns of an install link that adds no bot', async () => {
  const discord = await realTimeDiscord({ installScopes: ['applications.commands'] });
  expect(await troubles(discord)).toMatch(/^warning Scopes: .*Add the bot scope.*$/);
});
