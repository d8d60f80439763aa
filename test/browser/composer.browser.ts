import { Events } from 'discord.js';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchChromium, openPage, runCommand, settled, widths } from '../../harness/browser.ts';
import { logIn, option, row, startPlayground } from '../playground/stage.ts';

const species = option('species', 3, { autocomplete: true });
const commands = Object.entries({
  form: [option('tag', 3)],
  menu: [],
  play: [
    species,
    option('mode', 3, { choices: [{ name: 'Gen 1', value: 'gen1' }] }),
    option('who', 6),
    option('where', 7),
  ],
  plot: [],
}).map(([name, options]) => ({ name, description: name, options }));

const letters = ['A', 'B', 'C'].map((label) => ({ label, value: label }));
const menus = [
  row({ type: 3, custom_id: 'one', placeholder: 'Just one', options: letters }),
  row({ type: 3, custom_id: 'many', placeholder: 'Several', max_values: 2, options: letters }),
];
const upload = { type: 18, label: 'File', component: { type: 19, custom_id: 'file' } };

let browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

/** A phone's page, with a bot behind it that notes in `heard` whatever is sent, and answers after `gate.open`. */
async function pageWithBot() {
  const playground = await startPlayground();
  const client = await logIn(playground.discord);
  await client.application.commands.set(commands);
  const heard = [];
  const gate = { open: Promise.resolve() };
  const answer = async (each) => {
    if (each.isAutocomplete()) {
      const typed = each.options.getFocused();
      return each.respond(
        Array.from({ length: 25 }, (_, index) => ({ name: `${typed} ${index}`.trim(), value: `#${index}` })),
      );
    }
    if (each.commandName === 'menu') return each.reply({ components: menus });
    if (each.commandName === 'form')
      return each.showModal({ custom_id: each.options.getString('tag'), title: 'Upload', components: [upload] });
    if (each.isModalSubmit()) {
      const file = await fetch(each.fields.getUploadedFiles('file').first().url);
      heard.push([each.customId, await file.text()]);
    } else heard.push(each.values ?? each.options.data.map(({ value }) => value));
    await gate.open;
    return each.isMessageComponent() ? each.deferUpdate() : each.reply('Done');
  };
  client.on(Events.InteractionCreate, (each) => void answer(each));

  // Tabs of one context share its connections, as a person's do.
  const context = await browser.newContext({ viewport: { width: widths.phone, height: 800 } });
  onTestFinished(() => context.close());
  const openTab = async () => {
    const { page, problems } = await openPage({ newPage: () => context.newPage() }, playground.url, widths.phone);
    onTestFinished(() => expect(problems).toEqual([]));
    return page;
  };
  const page = await openTab();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    await settled(page);
  };
  return { ...playground, page, heard, gate, openTab, press, box: page.getByRole('textbox', { name: 'Command' }) };
}

test('options are typed in the box or picked above it, and a double click sends once', async () => {
  const { page, box, press, heard, gate, misty, discord } = await pageWithBot();
  const arena = discord.server.channels.find(({ name }) => name === 'arena');
  await box.pressSequentially('/play mew mode:gen1 who:@Misty');
  await page.getByLabel('where').selectOption('arena');
  let open;
  gate.open = new Promise((resolve) => (open = resolve));
  await page.getByRole('button', { name: 'Send' }).dblclick();
  open();
  await settled(page);
  expect(heard).toEqual([['mew', 'gen1', misty.id, arena.id]]);

  await page.getByRole('button', { name: 'Send' }).click();
  expect(await page.getByRole('alert').count(), 'a second click that comes after the answer').toBe(0);

  await box.fill('/play mode:gen9');
  await press('Enter');
  expect(await page.getByRole('alert').innerText()).toContain('mode is one of');
  expect([await box.inputValue(), heard.length]).toEqual(['/play mode:gen9', 1]);
});

test('in commands, suggestions and menus, the arrows move and only Enter or Tab picks', async () => {
  const { page, box, press, heard } = await pageWithBot();
  await box.fill('/pl');
  await press('ArrowDown', 'ArrowDown', 'Tab');
  expect(await box.inputValue()).toBe('/play ');
  await page.getByLabel('species').fill('Mew');
  await page.getByRole('option', { name: 'Mew 0' }).waitFor();
  await settled(page);
  await press('ArrowUp', 'Enter');
  expect([await page.getByLabel('species').inputValue(), heard]).toEqual(['Mew 24', []]);
  await press('Enter');
  expect(heard.splice(0)).toEqual([['#24']]);

  await runCommand(page, 'menu');
  await page.getByText('Just one').focus();
  await press('ArrowDown', 'ArrowDown', 'ArrowRight', 'Escape');
  expect([await page.locator('.select[open]').count(), heard]).toEqual([0, []]);
  await press('ArrowDown', 'ArrowDown', 'Enter');
  await page.getByText('Several').focus();
  await press('ArrowDown', 'Enter', 'ArrowDown', 'ArrowDown', 'Space', 'ArrowDown', 'Enter');
  expect(heard).toEqual([['B'], ['A', 'C']]);
});

test('with seven tabs open, each sends its own form, with its own file', async () => {
  const { page, openTab, heard } = await pageWithBot();
  const tabs = [page];
  while (tabs.length < 7) tabs.push(await openTab());
  const used = { first: page, last: tabs.at(-1) };
  for (const [tag, tab] of Object.entries(used)) await runCommand(tab, 'form', { tag });
  for (const [tag, tab] of Object.entries(used)) {
    await tab
      .getByLabel('File')
      .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from(`${tag} é`) });
    await tab.getByRole('button', { name: 'Submit' }).click();
    await tab.getByRole('dialog').waitFor({ state: 'detached' });
  }
  expect(heard).toEqual([
    ['first', 'first é'],
    ['last', 'last é'],
  ]);
});

test('on a phone, suggestions leave the options where they are, and every target is 44 px', async () => {
  const { page, box } = await pageWithBot();
  // The second height is what an open keyboard leaves.
  for (const height of [800, 450]) {
    await page.setViewportSize({ width: widths.phone, height });
    await box.fill('/play');
    const before = await page.locator('.command-options').boundingBox();
    await page.getByLabel('species').focus();
    const list = page.getByRole('listbox', { name: 'Suggestions' });
    await list.waitFor();
    const suggestions = await list.boundingBox();
    expect(await page.locator('.command-options').boundingBox()).toEqual(before);
    expect(suggestions.y).toBeGreaterThanOrEqual(0);
    expect(suggestions.y + suggestions.height).toBeLessThanOrEqual(before.y);
    const send = await page.getByRole('button', { name: 'Send' }).boundingBox();
    expect(send.y + send.height).toBeLessThanOrEqual(height);
    const sides = await page
      .locator('button, input, select')
      .evaluateAll((all) => all.flatMap((each) => [each.offsetWidth, each.offsetHeight]));
    expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
  }
});
