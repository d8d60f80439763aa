import { describe, expect, it } from 'vitest';
import { battleComputer, takeTurn } from '../../../../harness/games/classic.ts';
import { stage } from '../../../support/stage.ts';

describe("trainers' names", () => {
  it('default to the display name and Gary', async () => {
    const { discord } = await stage();
    const red = discord.member('red_1996', discord.channel, { nickname: 'Red' });
    expect((await red.command('battle start')).text).toContain('Red vs Gary');
  });

  it('come from the options, and are remembered', async () => {
    const { ash } = await stage();
    expect((await ash.command('battle start', { name: '  Red ', rival: 'Blue' })).text).toContain('Red vs Blue');
    await ash.command('battle forfeit');
    expect((await ash.command('battle start')).text).toContain('Red vs Blue');
  });

  it('never let `rival` rename a member', async () => {
    const { ash, misty } = await stage();
    const { message } = await ash.command('battle start', { opponent: misty, rival: 'Loser' });
    expect((await misty.click(message, 'Accept')).text).toContain('Ash vs Misty');
  });

  it('come from the Names button, which leaves the other buttons good; an empty one resets', async () => {
    const { ash } = await stage();
    const { message: board } = await ash.command('battle start', { name: 'Red' });
    const before = board.copy();
    await ash.submit((await ash.click(board, 'Names')).modal, { name: '', rival: 'Green' });
    expect(board.text).toContain('Ash vs Green');
    expect((await ash.click(before, 'Pick for me')).text).toContain('choose your lead');
  });

  it('are not saved by a form or a command that is refused', async () => {
    const { ash, misty, db } = await stage();
    const { message: board } = await ash.command('battle start');
    const { modal } = await ash.click(board, 'Names');
    expect((await misty.command('battle start', { name: 'Kasumi' })).text).toContain('were not saved');
    await ash.command('battle forfeit');
    expect((await ash.submit(modal, { name: 'Red', rival: 'Blue' })).text).toContain('That battle is over');
    expect(await db.trainer.count()).toBe(0);
  });

  it('are told apart when they are equal, in a challenge, its battle, the form and against the computer', async () => {
    const { ash, misty } = await stage();
    const { message: board } = await ash.command('battle start', { name: 'misty', opponent: misty });
    expect(board.text).toContain('**misty** challenges **Misty (2)**');
    expect((await misty.click(board, 'Accept')).text).toContain('misty vs Misty (2)');
    await misty.submit((await misty.click(board, 'Names')).modal, { name: 'Gary' });
    await ash.submit((await ash.click(board, 'Names')).modal, { name: 'Gary' });
    expect(board.text).toContain('Gary (2) vs Gary');
    await ash.command('battle forfeit');
    expect((await ash.command('battle start')).text).toContain('Gary vs Gary (2)');
  });

  it('are the real ones in a thread, and no two threads have one name', async () => {
    const { ash, brock, discord } = await stage();
    const red = discord.member('red_1996', discord.channel, { nickname: 'Red' });
    await battleComputer(brock);
    const inThread = async (options) => {
      const { message: offer } = await ash.command('battle start', options);
      await ash.click(offer, 'Play in a new thread');
      return discord.world.channels.get(/<#(\d+)>/.exec(offer.text)[1]);
    };
    const [first, second] = [await inThread({ opponent: red }), await inThread({ opponent: red })];
    expect(first.messages[0].text).toContain('**Ash** challenges **Red**');
    expect(first.name).toMatch(/^Ash vs Red · Classic · #/);
    expect(second.name).not.toBe(first.name);
    expect((await inThread({ open: true, format: 'uu' })).name).toMatch(/^Ash vs anyone · UU · #/);
  });

  it('fall back to the default when nothing visible was typed', async () => {
    const { ash } = await stage();
    expect((await ash.command('battle start', { name: '\u200b\u3164', rival: '\u202e' })).text).toContain(
      'Ash vs Gary',
    );
  });

  it('stay text, ping nobody, and stay out of the snapshot and the log', async () => {
    const { ash, misty, discord, db } = await stage();
    const board = await battleComputer(ash, { name: `<@${misty.id}>`, rival: '```@everyone [x](http://a.b)' });
    await takeTurn(ash, board);

    const story = board.embeds.at(-1).description;
    expect(story).toContain(`\\<\\@${misty.id}\\> is attacking.`);
    expect(story).toContain('\\`\\`\\`\\@everyone \\[x\\](http\\:\\/\\/a.b)');
    expect(board.pinged).toEqual([]);
    for (const { body } of discord.requests.filter(({ route }) => route === 'callback')) {
      expect(body.data.allowed_mentions).toEqual({ parse: [], users: [] });
    }
    const stored = JSON.stringify(await db.match.findMany({ select: { snapshot: true, log: true } }));
    expect(stored).not.toMatch(new RegExp(`everyone|${misty.id}|${ash.id}`));
  });
});

it('an older Names form changes only the name that was typed in it', async () => {
  const { ash, db } = await stage();
  const { message } = await ash.command('battle start');
  const [older, newer] = [(await ash.click(message, /Names/)).modal, (await ash.click(message, /Names/)).modal];
  await ash.submit(newer, { name: 'Red' });
  await ash.submit(older, { rival: 'Blue' });
  expect(await db.trainer.findMany()).toMatchObject([{ name: 'Red', rivalName: 'Blue' }]);
});
