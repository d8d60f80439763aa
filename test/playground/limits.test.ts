import { describe, expect, test } from 'vitest';
import { button, option, row, stage } from './stage.ts';

const x = (length) => 'x'.repeat(length);
const many = (count, make) => Array.from({ length: count }, (_, index) => make(`n${index}`));
const choices = (count) => many(count, (name) => ({ label: name, value: name }));
const menu = (extra = {}) => ({ type: 3, custom_id: 'menu', options: choices(1), ...extra });
const inEmbed = (embed) => ({ embeds: [embed] });
const inRow = (...components) => ({ components: [row(...components)] });
const v2 = (...components) => ({ flags: 32768, components });
const files = (count, size = 1) => many(count, (name) => ({ name: `${name}.txt`, data: Buffer.alloc(size) }));

const input = (extra = {}) => ({ type: 4, custom_id: 'input', style: 1, ...extra });
const labelled = (component, extra = {}) => ({ type: 18, label: 'Label', component, ...extra });
const form = (...components) => ({ custom_id: 'form', title: 'Title', components });
const command = (extra) => [{ name: 'play', description: 'Play', ...extra }];
const withOptions = (...options) => command({ options });

/** Each kind has limits, given as the most allowed and a payload of any size, and payloads that are always wrong. */
const kinds = {
  message: {
    send: ({ client, channel }, body) => client.rest.post(`/channels/${channel.id}/messages`, { body }),
    limits: {
      content: [2000, (n) => ({ content: x(n) })],
      'content in code points, once trimmed': [2000, (n) => ({ content: ` ${'🔥'.repeat(n)}\n` })],
      embeds: [10, (n) => ({ embeds: many(n, (title) => ({ title })) })],
      title: [256, (n) => inEmbed({ title: x(n) })],
      author: [256, (n) => inEmbed({ author: { name: x(n) } })],
      description: [4096, (n) => inEmbed({ description: x(n) })],
      fields: [25, (n) => inEmbed({ fields: many(n, (name) => ({ name, value: name })) })],
      'field name': [256, (n) => inEmbed({ fields: [{ name: x(n), value: 'x' }] })],
      'field value': [1024, (n) => inEmbed({ fields: [{ name: 'x', value: x(n) }] })],
      footer: [2048, (n) => inEmbed({ footer: { text: x(n) } })],
      'all embeds together': [6000, (n) => ({ embeds: [{ description: x(4000) }, { footer: { text: x(n - 4000) } }] })],
      rows: [5, (n) => ({ components: many(n, (label) => row(button(label))) })],
      'buttons in a row': [5, (n) => inRow(...many(n, button))],
      'custom id': [100, (n) => inRow(button('Go', { custom_id: x(n) }))],
      label: [80, (n) => inRow(button(x(n)))],
      options: [25, (n) => inRow(menu({ options: choices(n) }))],
      'option description': [100, (n) => inRow(menu({ options: [{ label: 'a', value: 'a', description: x(n) }] }))],
      placeholder: [150, (n) => inRow(menu({ placeholder: x(n) }))],
      max_values: [3, (n) => inRow(menu({ options: choices(3), max_values: n }))],
      nonce: [25, (n) => ({ content: 'x', nonce: x(n) })],
      'V2 components': [40, (n) => v2(...many(n, (content) => ({ type: 10, content })))],
      'V2 text': [4000, (n) => v2({ type: 10, content: x(3000) }, { type: 10, content: x(n - 3000) })],
    },
    wrong: {
      'only white space': { content: ' \n' },
      'an empty embed': inEmbed({ color: 1 }),
      'an empty field': inEmbed({ fields: [{ name: 'x', value: ' ' }] }),
      'a picture that was not attached': inEmbed({ image: { url: 'attachment://none.png' } }),
      'disabled buttons that share an id': inRow(button('a', { disabled: true }), button('a', { disabled: true })),
      'a button beside a menu': inRow(button('a'), menu()),
      'a button with no id': inRow(button('a', { custom_id: undefined })),
      'a link with an id': inRow(button('a', { style: 5, url: 'https://example.com' })),
      'a symbol that is no emoji': inRow(button('a', { emoji: { name: '★' } })),
      'an empty row': inRow(),
      'an empty menu': inRow(menu({ options: [] })),
      'options that share a value': inRow(menu({ options: [...choices(1), ...choices(1)] })),
      'clashing allowed_mentions': { content: 'x', allowed_mentions: { parse: ['users'], users: ['1'] } },
      'a private channel message': { content: 'x', flags: 64 },
      'V2 with content': { ...v2({ type: 10, content: 'x' }), content: 'x' },
      'V2 components without the flag': { components: [{ type: 10, content: 'x' }] },
    },
  },
  modal: {
    send: async ({ client, receive }, data) => {
      const { id, token } = (await receive()).interaction;
      await client.rest.post(`/interactions/${id}/${token}/callback`, { body: { type: 9, data } });
    },
    limits: {
      title: [45, (n) => ({ ...form(labelled(input())), title: x(n) })],
      components: [5, (n) => form(...many(n, (custom_id) => labelled(input({ custom_id }))))],
      label: [45, (n) => form(labelled(input(), { label: x(n) }))],
      value: [4000, (n) => form(labelled(input({ value: x(n) })))],
      'value within max_length': [9, (n) => form(labelled(input({ value: x(n), max_length: 9 })))],
    },
    wrong: {
      'no components': form(),
      'a disabled menu': form(labelled(menu({ disabled: true }))),
      'inputs that share an id': form(labelled(input()), labelled(input())),
    },
  },
  command: {
    send: ({ client }, body) => client.rest.put(`/applications/${client.application.id}/commands`, { body }),
    limits: {
      name: [32, (n) => command({ name: x(n) })],
      description: [100, (n) => command({ description: x(n) })],
      options: [25, (n) => withOptions(...many(n, (name) => option(name, 3)))],
      choices: [25, (n) => withOptions(option('a', 3, { choices: many(n, (name) => ({ name, value: name })) }))],
      'options of 2,000 characters': [
        3,
        (n) =>
          withOptions(
            ...many(n, (name) => option(name, 3, { choices: many(10, () => ({ name: x(100), value: x(100) })) })),
          ),
      ],
      commands: [100, (n) => many(n, (name) => ({ name, description: name }))],
    },
    wrong: {
      'a capital': command({ name: 'Play' }),
      'no description': command({ description: '' }),
      'a required option after an optional one': withOptions(option('a', 3), option('b', 3, { required: true })),
      'options that share a name': withOptions(option('a', 3), option('a', 4)),
      'autocomplete with choices': withOptions(
        option('a', 3, { autocomplete: true, choices: [{ name: 'a', value: 'a' }] }),
      ),
      'a subcommand in a subcommand': withOptions(option('a', 1, { options: [option('b', 1)] })),
      'a subcommand beside an option': withOptions(option('a', 1), option('b', 3)),
    },
  },
};

describe.each(Object.entries(kinds))('a %s', (_, { send, limits, wrong }) => {
  const wasMalformed = async (scene, body) => {
    const before = scene.discord.refused.length;
    await send(scene, body).catch(() => {});
    expect(scene.discord.malformed).toEqual(scene.discord.refused);
    return scene.discord.refused.length > before;
  };

  test('is taken at each limit and refused one past it', async () => {
    const scene = await stage();
    for (const [name, [most, make]] of Object.entries(limits)) {
      expect([await wasMalformed(scene, make(most)), await wasMalformed(scene, make(most + 1))], name).toEqual([
        false,
        true,
      ]);
    }
  });

  test('is refused for each mistake that Discord refuses', async () => {
    const scene = await stage();
    for (const [name, body] of Object.entries(wrong)) expect(await wasMalformed(scene, body), name).toBe(true);
  });
});

test('an edit is held to the same limits, names the field, and changes nothing when refused', async () => {
  const { channel, ash } = await stage();
  const sent = await channel.send('Before');
  await expect(sent.edit(x(2001))).rejects.toThrow(/content.*2000/);
  await expect(sent.edit('')).rejects.toMatchObject({ code: 50006 });
  expect(ash.messages[0].text).toBe('Before');
});

test('a message takes 10 files of 10 MiB at most', async () => {
  const { client, channel } = await stage();
  const send = (uploads) => client.rest.post(`/channels/${channel.id}/messages`, { files: uploads });
  expect((await send(files(10))).attachments).toHaveLength(10);
  await expect(send(files(11))).rejects.toMatchObject({ code: 30015 });
  await expect(send(files(1, 10 * 2 ** 20 + 1))).rejects.toMatchObject({ code: 50045 });
});
