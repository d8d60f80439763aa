import { expect, it } from 'vitest';
import { stageAdmin } from './stage-admin.ts';

async function twoMessages(command) {
  const world = await stageAdmin();
  const open = async () => (await world.oak.command(command)).message;
  const settings = () => world.bot.host.servers.settings(world.discord.server.id);
  return Object.assign(world, { open, settings, older: await open(), newer: await open() });
}

const ticksBut = (message, ...ids) =>
  message.selects[1].options.flatMap(({ value, default: isOn }) => (isOn && !ids.includes(value) ? value : []));

it('an older games menu changes only the game that is ticked or unticked in it', async () => {
  const { oak, older, newer, settings } = await twoMessages('admin settings');
  await oak.select(newer, ticksBut(newer, 'safari'), { menu: /Games/ });
  await oak.select(older, ticksBut(older, 'plants'), { menu: /Games/ });
  expect((await settings()).switchedOff).toEqual(['safari', 'plants']);
  await oak.select(newer, [...ticksBut(newer), 'safari'], { menu: /Games/ });
  expect((await settings()).switchedOff).toEqual(['plants']);
});

it('two presses at once both count', async () => {
  const { oak, older, newer, settings } = await twoMessages('admin settings');
  await Promise.all([
    oak.select(newer, ticksBut(newer, 'safari'), { menu: /Games/ }),
    oak.select(older, ticksBut(older, 'plants'), { menu: /Games/ }),
  ]);
  expect((await settings()).switchedOff).toEqual(['safari', 'plants']);
});

it('an older channels menu adds and removes only its own', async () => {
  const { oak, older, newer, settings, discord } = await twoMessages('admin settings');
  const [arena, lobby] = ['arena', 'lobby'].map((name) => discord.server.addChannel(name));
  await oak.select(newer, [arena], { menu: /channels/ });
  await oak.select(older, [lobby], { menu: /channels/ });
  expect((await settings()).channelIds).toEqual([arena.id, lobby.id]);
  await oak.select(newer, [], { menu: /channels/ });
  expect((await settings()).channelIds).toEqual([lobby.id]);
});

it.each(['admin log', 'admin sightings'])(
  'clearing an older /%s leaves a channel that was chosen since',
  async (command) => {
    const { oak, older, newer, discord } = await twoMessages(command);
    const [first, second] = ['first', 'second'].map((name) => discord.server.addChannel(name));
    await oak.select(older, [first]);
    await oak.select(newer, [second]);
    expect((await oak.select(older, [])).text).toContain(`on, in <#${second.id}>`);
    expect((await oak.select(older, [])).text).toContain('off.');
  },
);
