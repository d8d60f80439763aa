import { Events, PermissionFlagsBits } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { ImpossibleAction } from '../../src/playground/index.ts';
import { button, option, row, stage } from './stage.ts';

const start = option('start', 1, {
  options: [
    option('size', 4, { required: true, min_value: 1, max_value: 6 }),
    option('opponent', 6),
    option('mode', 3, { choices: [{ name: 'Classic', value: 'classic' }] }),
    option('team', 3, { autocomplete: true, max_length: 5 }),
  ],
});
const commands = [
  { name: 'battle', description: 'Battle', options: [start] },
  { name: 'admin', description: 'Admin', default_member_permissions: String(PermissionFlagsBits.ManageGuild) },
];

async function stageWithCommands() {
  const scene = await stage();
  await scene.client.application.commands.set(commands);
  return scene;
}

describe('commands', () => {
  test('are echoed with ids and defaults, and keep their ids', async () => {
    const { discord, client } = await stage();
    const path = `/applications/${client.application.id}`;
    const body = [{ name: 'play', description: 'Play', options: [option('a', 3, { required: false })] }];
    const [before] = await client.rest.get(`${path}/commands`);
    const [after] = await client.rest.put(`${path}/commands`, { body });
    expect(after).toMatchObject({
      id: before.id,
      type: 1,
      nsfw: false,
      default_member_permissions: null,
      contexts: null,
    });
    expect(after.options).toEqual([option('a', 3)]);

    await client.rest.put(`${path}/guilds/${discord.server.id}/commands`, {
      body: [{ name: 'here', description: 'Here' }],
    });
    const paths = (channel) => discord.member('Ash', channel).commands.map((each) => each.path);
    expect([paths(discord.channel), paths(discord.addServer().channel)]).toEqual([['here', 'play'], ['play']]);
  });

  test('arrive with their options resolved', async () => {
    const { discord, ash, receive } = await stageWithCommands();
    const opponent = discord.member('Robo', discord.channel, { bot: true, nickname: 'Beep' });
    const { interaction } = await receive(() => ash.command('battle start', { size: 3, opponent, mode: 'Classic' }));
    const { options } = interaction;
    expect([options.getSubcommand(), options.getInteger('size'), options.getString('mode')]).toEqual([
      'start',
      3,
      'classic',
    ]);
    expect([options.getUser('opponent').bot, options.getMember('opponent').displayName]).toEqual([true, 'Beep']);
  });

  test('cannot be sent with what the app would not take', async () => {
    const { ash } = await stageWithCommands();
    const wrong = [
      {},
      { size: 7 },
      { size: 1.5 },
      { size: 1, mode: 'gen9' },
      { size: 1, team: 'Too long' },
      { size: 1, extra: 1 },
    ];
    for (const values of wrong) await expect(ash.command('battle start', values)).rejects.toThrow(ImpossibleAction);
    await expect(ash.command('battle')).rejects.toThrow(ImpossibleAction);
  });

  test('are hidden from members who lack their permission', async () => {
    const { discord, ash, receive } = await stageWithCommands();
    await expect(ash.command('admin')).rejects.toThrow(ImpossibleAction);
    const oak = discord.member('Oak', discord.channel, { permissions: ['ManageGuild'] });
    const { interaction } = await receive(() => oak.command('admin'));
    expect(interaction.memberPermissions.has(PermissionFlagsBits.ManageGuild)).toBe(true);
  });

  test('autocomplete with options missing, to 25 choices and with no deferral', async () => {
    const { client, ash, receive } = await stageWithCommands();
    const { interaction, outcome } = await receive(() => ash.autocomplete('battle start', { team: 'Ra' }));
    const answer = (body) =>
      client.rest.post(`/interactions/${interaction.id}/${interaction.token}/callback`, { body });
    const choice = { name: `${interaction.options.getFocused()}in`, value: 'rain' };
    await expect(answer({ type: 5 })).rejects.toMatchObject({ code: 50035 });
    await expect(answer({ type: 8, data: { choices: Array(26).fill(choice) } })).rejects.toMatchObject({ code: 50035 });
    await interaction.respond([choice]);
    expect((await outcome).choices).toEqual([{ name: 'Rain', value: 'rain' }]);
  });
});

describe('components', () => {
  test('only what is on show can be clicked, though a stale copy or a forger reaches the bot', async () => {
    const { ash, channel, receive, reply } = await stage();
    const message = await reply({ components: [row(button('Old'))] });
    const stale = message.copy();
    await channel.messages.edit(message.id, { components: [row(button('Off', { disabled: true }))] });
    await expect(ash.click(message, 'Old')).rejects.toThrow('No button');
    await expect(ash.click(message, 'Off')).rejects.toThrow('disabled');
    expect((await receive(() => ash.click(stale, 'Old'))).interaction.customId).toBe('Old');
    expect((await receive(() => ash.forge(message, 'made:up'))).interaction.customId).toBe('made:up');
  });

  test('a menu takes the right number of its own options', async () => {
    const { ash, receive, reply } = await stage();
    const options = ['Red', 'Green', 'Blue'].map((label) => ({ label, value: label[0] }));
    const message = await reply({
      components: [row({ type: 3, custom_id: 'm', min_values: 2, max_values: 2, options })],
    });
    for (const picks of [['R'], ['R', 'R'], ['R', 'X']])
      await expect(ash.select(message, picks)).rejects.toThrow(ImpossibleAction);
    expect((await receive(() => ash.select(message, ['Red', /^Bl/]))).interaction.values).toEqual(['R', 'B']);
  });

  test('many clicks at once are separate interactions on the same message', async () => {
    const { client, ash, reply } = await stage();
    const message = await reply({ content: 'Before', components: [row(button('Go'))] });
    client.on(Events.InteractionCreate, (click) => void click.update(`${click.message.content} ${click.id}`));
    const texts = (await ash.clickMany(message, 'Go', 50)).map(({ text }) => text);
    expect(new Set(texts.filter((text) => /^Before \d+$/.test(text))).size).toBe(50);
  });
});

test('a member can wait for a message, and is told what was there instead', async () => {
  const { ash, channel } = await stage();
  const waiting = ash.waitFor(/wins/);
  await channel.send('Ash wins!');
  expect((await waiting).text).toBe('Ash wins!');
  await expect(ash.waitFor('loses', 10)).rejects.toThrow('Ash wins!');
});
