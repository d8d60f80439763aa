import { MessageFlags } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { button, row, stage } from './stage.ts';

const { Ephemeral } = MessageFlags;
const board = { content: 'Board', components: [row(button('Go'))] };
const input = { type: 4, custom_id: 'name', style: 1, max_length: 5 };
const modal = { custom_id: 'names', title: 'Names', components: [{ type: 18, label: 'Name', component: input }] };

describe('callbacks', () => {
  test('an unmodified client answers a command, then a click', async () => {
    const { discord, ash, receive, reply } = await stage();
    const message = await reply(board);
    const { interaction, outcome } = await receive(() => ash.click(message, 'Go'));
    expect(interaction.member.displayName).toBe('Ash');
    await interaction.update({ embeds: [{ title: 'Moved' }] });
    expect(await outcome).toMatchObject({ kind: 'update', deferred: false, text: 'Board\nMoved' });
    expect(message.labels).toEqual(['Go']);
    expect(discord.refused).toEqual([]);
  });

  test('with_response carries the new message', async () => {
    const { receive } = await stage();
    const { interaction, outcome } = await receive();
    const response = await interaction.reply({ ...board, withResponse: true });
    expect(response.resource.message.id).toBe((await outcome).message.id);
  });

  test('a callback is in time at 3 s, and late a millisecond after', async () => {
    const { clock, receive } = await stage();
    const [first, second] = [await receive(), await receive()];
    clock.time += 3000;
    await first.interaction.reply('In time');
    clock.time += 1;
    await expect(second.interaction.reply('Late')).rejects.toMatchObject({ code: 10062 });
  });

  test('there is one callback, though a refused one does not count', async () => {
    const { discord, client, receive } = await stage();
    const { interaction } = await receive();
    const answer = (content) =>
      client.rest.post(`/interactions/${interaction.id}/${interaction.token}/callback`, {
        auth: false,
        body: { type: 4, data: { content } },
      });
    await expect(answer('')).rejects.toMatchObject({ code: 50006 });
    await answer('One');
    await expect(answer('Two')).rejects.toMatchObject({ code: 40060 });
    expect(discord.refused.map(({ code }) => code)).toEqual([50006, 40060]);
    expect(discord.malformed).toHaveLength(1);
  });

  test('a callback must suit its interaction', async () => {
    const { client, ash, receive } = await stage();
    const answer = ({ id, token }, body) => client.rest.post(`/interactions/${id}/${token}/callback`, { body });
    const command = await receive();
    for (const body of [{ type: 1 }, { type: 6 }, { type: 7, data: board }, { type: 8, data: { choices: [] } }]) {
      await expect(answer(command.interaction, body)).rejects.toMatchObject({ code: 50035 });
    }
    await command.interaction.showModal(modal);
    const opened = await command.outcome;
    const submit = await receive(() => ash.submit(opened.modal, { Name: 'Red' }));
    for (const body of [{ type: 9, data: modal }, { type: 6 }]) {
      await expect(answer(submit.interaction, body)).rejects.toMatchObject({ code: 50035 });
    }
  });

  test('a modal that a button opened can update that message', async () => {
    const { ash, receive, reply } = await stage();
    const message = await reply(board);
    const click = await receive(() => ash.click(message, /^G/));
    await click.interaction.showModal(modal);
    const opened = await click.outcome;
    await expect(ash.submit(opened.modal, { name: 'Too long' })).rejects.toThrow('1 to 5 characters');
    const { interaction } = await receive(() => ash.submit(opened.modal, { name: 'Red' }));
    await interaction.update(interaction.fields.getTextInputValue('name'));
    expect(message.text).toBe('Red');
  });
});

describe('after the callback', () => {
  test('a deferred action resolves at the edit', async () => {
    const { ash, receive } = await stage();
    const { interaction, outcome } = await receive();
    await interaction.deferReply();
    expect(ash.messages[0].isLoading).toBe(true);
    await interaction.editReply('Done');
    expect(await outcome).toMatchObject({ kind: 'reply', deferred: true, text: 'Done' });
  });

  test('a private follow-up straight after a public deferral is public', async () => {
    const { discord, receive } = await stage();
    const { interaction } = await receive();
    await interaction.deferReply();
    await interaction.followUp({ content: 'Secret', flags: Ephemeral });
    await interaction.followUp({ content: 'Second secret', flags: Ephemeral });
    expect(discord.member('Misty').messages.map(({ text }) => text)).toEqual(['Secret']);
  });

  test('a private follow-up after a silent acknowledgement is the outcome', async () => {
    const { ash, receive, reply } = await stage();
    const message = await reply(board);
    const { interaction, outcome } = await receive(() => ash.click(message, 'Go'));
    await interaction.deferUpdate();
    await interaction.followUp({ content: 'Not your turn', flags: Ephemeral });
    expect(await outcome).toMatchObject({ kind: 'reply', deferred: true, isPrivate: true, text: 'Not your turn' });
  });

  test('the token works only after the callback, and for 15 minutes', async () => {
    const { clock, receive } = await stage();
    const { interaction } = await receive();
    await expect(interaction.webhook.send('Early')).rejects.toMatchObject({ code: 10015 });
    await interaction.reply('First');
    clock.time += 15 * 60_000;
    await interaction.editReply('In time');
    clock.time += 1;
    await expect(interaction.editReply('Late')).rejects.toMatchObject({ status: 401, code: 50027 });
    await receive();
    await expect(interaction.editReply('Later')).rejects.toMatchObject({ status: 401, code: 50027 });
  });

  test('a deleted reply cannot be edited', async () => {
    const { ash, receive } = await stage();
    const { interaction } = await receive();
    await interaction.reply('Soon gone');
    await interaction.deleteReply();
    expect(ash.messages).toEqual([]);
    await expect(interaction.editReply('Back')).rejects.toMatchObject({ code: 10008 });
  });

  test('a private message is for its member and its token alone', async () => {
    const { discord, channel, reply } = await stage();
    const message = await reply({ ...board, flags: Ephemeral });
    const misty = discord.member('Misty');
    expect(misty.messages).toEqual([]);
    await expect(misty.click(message, 'Go')).rejects.toThrow('cannot see');
    await expect(channel.messages.edit(message.id, 'Edit')).rejects.toMatchObject({ code: 10008 });
  });
});
