import { describe, expect, it } from 'vitest';
import { DAY } from '../../../../harness/clock.ts';
import { importTeam } from '../../../../harness/games/gen1.ts';
import { parsePaste } from '../../../../src/engines/paste/index.ts';
import { teams } from '../../../../src/features/member/teams/index.ts';
import { stage } from '../../../support/stage.ts';

const PASTE = 'Sparky (Pikachu)\nLevel: 50\n- Thunderbolt\n- Surf\n\nSnorlax\n- Body Slam\n- Rest\n';

const stated = (hp) => `Ability: No Ability\nEVs: ${hp} HP / 252 Atk / 252 Def / 252 SpA / 252 SpD / 252 Spe`;
const EXPORTED = `Sparky (Pikachu)\n${stated(253)}\nLevel: 50\n- Thunderbolt\n- Surf\n\nSnorlax\n${stated(252)}\n- Body Slam\n- Rest\n`;

describe('/team import', () => {
  it('saves a messy paste under its title, and show gives the clean one back in private', async () => {
    const { ash } = await stage();
    const messy = `\`\`\`\r\n=== [gen1ou] Sparks ===\r\n\r\n${PASTE.replaceAll('\n', '  \r\n')}\`\`\``;
    expect(await importTeam(ash, '', messy)).toMatchObject({ isPrivate: true, text: expect.stringContaining('Saved') });

    const { message, isPrivate } = await ash.command('team show', { team: 'sPARKS' });
    expect(isPrivate).toBe(true);
    expect(message.content).toBe(`\`\`\`\n${EXPORTED}\`\`\``);
  });

  it('explains a bad paste by its line, and gives it back for mending after a restart', async () => {
    const { ash, db, restart } = await stage();
    const refused = await importTeam(ash, 'Oops', 'Pikachu\n- Thunderbolt\n- Thundrwave');
    expect(refused.text).toMatch(/not saved[^]*Line 3.*Thunder Wave/);
    expect(await db.team.count()).toBe(0);

    await restart();
    const resend = async (values) => ash.submit((await ash.click(refused.message, 'Edit the paste')).modal, values);
    expect((await resend({})).text).toBe(refused.text);
    const mended = await resend({ Paste: 'Pikachu\n- Thunder Wave' });
    expect(mended).toMatchObject({ kind: 'update', text: expect.stringMatching(/Oops\n✅ Saved/) });
    expect(await db.refusedPaste.count()).toBe(0);

    expect((await importTeam(ash, '', 'Tauros\n- Stomp\nTauros\n- Tackle')).text).toMatch(/Line 3.*Species clause/);
  });

  it('never fetches a link, and asks for the text', async () => {
    const { ash, discord } = await stage();
    const { text } = await importTeam(ash, '', `${discord.apiUrl}/v10/a-paste`);
    expect([text, discord.requests.filter(({ path }) => path.includes('a-paste'))]).toEqual([
      expect.stringContaining('paste the text'),
      [],
    ]);
  });

  it('forgets a refused paste and an uploaded backup a week after they were last sent', async () => {
    const { ash, misty, db, restart } = await stage();
    const backup = '=== [gen1ou] One ===\nAbra\n- Psychic\n=== [gen1uu] Two ===\nOnix\n- Bind';
    const send = async (member) => [await importTeam(member, '', backup), await importTeam(member, '', 'Missingno')];
    const [offered, refused] = await send(ash);
    await send(misty);
    await restart({ downMs: 6 * DAY });
    await send(misty);
    expect([await db.teamBackup.count(), await db.refusedPaste.count()]).toEqual([2, 2]);

    await restart({ downMs: 2 * DAY });
    const hers = [{ userId: misty.id }];
    expect([await db.teamBackup.findMany(), await db.refusedPaste.findMany()]).toMatchObject([hers, hers]);
    expect((await ash.select(offered.message, ['0'])).text).toContain('Give it to `/team import` again');
    expect((await ash.click(refused.message, 'Edit the paste')).kind).toBe('modal');
  });

  it('replaces a team only when asked, and only with the paste that was asked about', async () => {
    const { ash, db } = await stage();
    await importTeam(ash, 'Mine', PASTE);
    expect((await importTeam(ash, 'Mine', PASTE)).text).toContain('Saved');
    const first = await importTeam(ash, 'MINE', 'Mew\n- Psychic');
    expect(first.text).toContain('already have a team called **Mine**');
    const second = await importTeam(ash, 'Mine', 'Onix\n- Bind');

    expect((await ash.click(first.message, 'Replace it')).text).toContain('no longer waiting');
    expect((await ash.click(second.message, 'Replace it')).text).toContain('Replaced');
    expect(await db.team.findMany()).toMatchObject([{ name: 'Mine', members: [{ species: 95 }] }]);
  });

  it.each(['renamed', 'edited'])('does not replace a team that has been %s since it asked', async (change) => {
    const { ash, db } = await stage();
    const { message } = await importTeam(ash, 'Mine', PASTE);
    const asked = await importTeam(ash, 'Mine', 'Onix\n- Bind');
    await ash.click(message, 'Edit');
    if (change === 'renamed') await ash.submit((await ash.click(message, 'Rename')).modal, { Name: 'Other' });
    else await ash.select(message, ['Snorlax']).then(() => ash.click(message, 'Lead'));

    const before = await db.team.findMany();
    expect((await ash.click(asked.message, 'Replace it')).text).toContain('renamed or edited since');
    expect(await db.team.findMany()).toEqual(before);
  });

  it('keeps hostile names as text', async () => {
    const { ash } = await stage();
    const { message } = await importTeam(ash, '@everyone **[x](y)**', '````@everyone (Mew)\n- Psychic');
    expect(message.embeds[0].title).toBe('\\@everyone \\*\\*\\[x\\](y)\\*\\*');
    expect(message.pinged).toEqual([]);

    const fenced = (await importTeam(ash, 'Fence', 'a````b (Mew)\n- Psychic')).message.content;
    expect(fenced.match(/```/g)).toHaveLength(2);
    expect(parsePaste(fenced).ok).toBe(true);
    expect((await importTeam(ash, 'Fence', fenced)).text).toContain('Saved');
  });
});

describe("a member's teams", () => {
  it('are theirs alone to see, use and delete', async () => {
    const { ash, misty, db } = await stage();
    const { message } = await importTeam(ash, 'Mine', PASTE);
    const { choices } = await ash.autocomplete('team show', { team: 'snor' });
    expect(choices).toMatchObject([{ name: 'Mine · Pikachu, Snorlax' }]);
    const team = choices[0].value;

    expect((await misty.autocomplete('battle start', { team: '' })).choices).toEqual([]);
    for (const command of ['team show', 'team delete', 'battle start']) {
      expect((await misty.command(command, { team })).text).toContain('no saved teams');
    }
    const { message: list } = await misty.command('team list');
    for (const route of ['show', 'delete', 'build', 'remove.0']) {
      expect((await misty.forge(list, `1:team:${team}:0:${route}`)).text).toContain('no longer exists');
    }

    await ash.click(message, 'Delete');
    expect(await db.team.count()).toBe(1);
    await ash.click(message, 'Delete');
    expect(message.content).toContain(EXPORTED);
    expect(await db.team.count()).toBe(0);
  });

  it('all fit in one list, with the longest names', async () => {
    const { ash } = await stage();
    const species = ['Charmander', 'Charmeleon', 'Butterfree', 'Wigglytuff', 'Victreebel', 'Kangaskhan'];
    const spreads =
      'Level: 99\nEVs: 248 HP / 244 Atk / 240 Def / 236 SpA / 236 SpD / 232 Spe\nIVs: 10 HP / 12 Atk / 14 Def / 16 SpA / 16 SpD / 18 Spe';
    const paste = species
      .map((name) => `${'*'.repeat(18)} (${name})\n${spreads}\n- Double-Edge\n- Double Team\n- Substitute\n- Take Down`)
      .join('\n\n');
    for (let index = 0; index < 24; index++) await importTeam(ash, '*'.repeat(index + 1).padEnd(32, '_'), paste);

    const { message } = await ash.command('team list');
    expect(message.text).toContain('24 of 24');
    expect(message.selects[0].options).toHaveLength(24);
  });

  it('are exported, and erased with the nicknames that they brought to battles', async () => {
    const { ash, misty, db } = await stage();
    await importTeam(ash, 'Mine', PASTE);
    await importTeam(misty, 'Hers', 'Staryu\n- Surf');
    await importTeam(ash, 'Bad', 'Sparky (Pikachu)');
    await ash.command('team build');
    await ash.command('battle start', { team: 'Mine' });
    await ash.command('battle forfeit');

    expect(await teams.exportUser(db, ash.id)).toMatchObject({
      teams: [{ isDraft: true }, { name: 'Mine', paste: EXPORTED }],
      refusedPaste: { name: 'Bad' },
      broughtToBattles: [{ team: { members: [{ nickname: 'Sparky' }, {}] } }],
    });
    await db.$transaction((tx) => teams.eraseUser(tx, ash.id));
    const tables = [db.team, db.refusedPaste, db.seat, db.match, db.matchLog];
    const left = JSON.stringify(await Promise.all(tables.map((table) => table.findMany())));
    expect(left).not.toMatch(/Sparky|Mine/);
    expect(left).toContain('Hers');
  });
});
