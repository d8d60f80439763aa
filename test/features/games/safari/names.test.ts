import { describe, expect, it } from 'vitest';
import { catchOne, enterZone } from '../../../../harness/games/safari.ts';
import { MINUTE, stage } from '../../../support/stage.ts';

const nickname = async (member, screen, name) =>
  member.submit((await member.click(screen, /Nickname|Rename/)).modal, { Nickname: name });

describe("members' text", () => {
  it('stays text on every screen, and pings nobody', async () => {
    const world = await stage();
    const { ash } = world;
    await enterZone(ash);
    const screen = await catchOne(world, ash);
    const shownAs = {
      '@everyone': '\\@everyone',
      '```\u202e||x||': '\\`\\`\\`\\|\\|x\\|\\|',
      '[a](b:c)': '\\[a\\](b\\:c)',
      '**<@1>_~': '\\*\\*\\<\\@1\\>\\_\\~',
      "'); --": "'); --",
      ['🦖'.repeat(10)]: '🦖'.repeat(10),
    };
    for (const [typed, shown] of Object.entries(shownAs)) {
      world.clock.time += MINUTE;
      const answers = [
        await nickname(ash, screen, typed),
        await ash.click(screen, 'Share'),
        await ash.click(screen, 'More'),
        await ash.command('safari pc'),
      ];
      for (const { text, message } of answers) {
        expect(text).toContain(`**${shown}**`);
        expect(message.pinged).toEqual([]);
      }
      await ash.click(screen, '‹ Back');
    }
  });

  it('is escaped in a shared summary, and is in no snapshot or event', async () => {
    const world = await stage();
    const { ash, misty, db } = world;
    await enterZone(ash, { name: `Zork<@${misty.id}>` });
    const screen = await catchOne(world, ash);
    await nickname(ash, screen, '*Quux*');
    await ash.click(screen, 'Walk');
    const { message } = await ash.click((await ash.command('safari leave')).message, 'Share visit');
    expect(message).toMatchObject({ isPrivate: false, pinged: [] });
    expect(message.text).toContain(`Zork\\<\\@${misty.id}\\>`);
    expect(message.text).toContain('\\*Quux\\*');

    const stored = JSON.stringify(await db.match.findMany({ include: { log: true } }));
    expect(stored).not.toMatch(new RegExp(`Zork|Quux|${ash.id}`));
  });

  it('counts as no nickname when nothing in it shows', async () => {
    const world = await stage();
    await enterZone(world.ash);
    await nickname(world.ash, await catchOne(world, world.ash), '\u200b \u3164');
    expect(await world.db.pokemon.findFirst()).toMatchObject({ nickname: null });
  });
});
