import { describe, expect, it } from 'vitest';
import { stage } from '../../../support/stage.ts';

async function upload(member, data, fields = {}) {
  const { modal } = await member.command('team import');
  return member.submit(modal, { File: { name: 'teams.txt', data }, ...fields });
}

const titled = (format, name, body = 'Tauros\n- Stomp') => `=== [${format}] ${name} ===\n\n${body}\n\n`;

describe('a file', () => {
  it('is read in any encoding, and refused if it is too large or no text', async () => {
    const { ash, db } = await stage();
    const utf16 = Buffer.from('\ufeffÉmile (Nidoran♀)\r\n- Tackle', 'utf16le');
    expect((await upload(ash, utf16, { Name: 'Wide' })).text).toMatch(/Émile \(Nidoran-F\)[^]*Saved/);
    expect((await upload(ash, '%PDF-1.7')).text).toContain('not plain text');

    const refused = await upload(ash, Buffer.alloc(4 * 1024 * 1024 + 1, 'a'), { Paste: 'Abra\n- Psychic' });
    expect(refused.text).toContain('over 4 MB');
    expect(await db.team.count()).toBe(1);
    const { modal } = await ash.click(refused.message, 'Edit the paste');
    expect((await ash.submit(modal, {})).text).toMatch(/Abra[^]*Saved/);
  });

  it('comes back as a file when it is refused and the form has no room for it', async () => {
    const { ash } = await stage();
    const long = `Abra${'\n'.repeat(4000)}- Psykic`;
    const { message, text, isPrivate } = await upload(ash, long);
    expect([text, isPrivate]).toEqual([expect.stringContaining('Line 4001'), true]);
    expect(String(message.files[0].data)).toBe(long);
    expect((await ash.click(message, 'Try again')).kind).toBe('modal');
  });
});

describe('a backup', () => {
  it('offers its Gen 1 teams by the page, across a restart, and saves those that are picked', async () => {
    const { ash, misty, db, restart } = await stage();
    const teams = Array.from({ length: 30 }, (_, index) => titled('gen1ou', `Bulls ${index}`));
    const modern = titled('gen9ou', 'Modern', 'Togepi\n- Pound').repeat(2000);
    const { message, text } = await upload(
      ash,
      [...teams, modern, titled('gen1uu', 'Bulls 0', 'Onix\n- Bind')].join(''),
    );
    expect(text).toMatch(/31 Gen 1 teams[^]*Left out: 2,000 teams/);
    expect(await db.team.count()).toBe(0);

    await restart();
    expect((await ash.select(message, ['Bulls 0', 'Bulls 7'])).text).toContain('Saved **Bulls 0, Bulls 7**');
    expect((await ash.select(message, ['Bulls 7'])).text).toContain('Saved **Bulls 7**');
    await ash.click(message, 'Next ›');
    expect((await ash.select(message, ['Bulls 0'])).text).toContain('Saved **Bulls 0 2**');
    expect(await db.team.count()).toBe(3);

    await ash.click(message, '‹ Prev');
    const all = message.selects[0].options.map(({ value }) => value);
    expect((await ash.select(message, all)).text).toContain('No room for **Bulls 23, Bulls 24**');
    const { message: hers } = await misty.command('team list');
    expect((await misty.forge(hers, message.selects[0].custom_id, { values: ['0'] })).text).toContain('no longer here');
  });

  it('gives back the one team that is unreadable, with its line', async () => {
    const { ash } = await stage();
    const { message } = await upload(ash, titled('gen1ou', 'Good') + titled('gen1ou', 'Bad', 'Lapras\n- Serf'));
    expect((await ash.select(message, ['Good', 'Bad'])).text).toMatch(/Saved \*\*Good[^]*Couldn't read \*\*Bad/);
    const refused = await ash.select(message, ['Bad']);
    expect(refused.text).toMatch(/Line 9.*Did you mean Surf/);
    const { modal } = await ash.click(refused.message, 'Edit the paste');
    expect(JSON.stringify(modal.body)).toContain('- Serf');
    expect((await ash.submit(modal, { Paste: 'Lapras\n- Surf' })).text).toMatch(/Bad\n✅ Saved/);
  });
});
