import { describe, expect, it } from 'vitest';
import { chooseFirst, openPanel } from '../../../../harness/games/gen1.ts';
import { MINUTE } from '../../../support/stage.ts';
import { stageCup } from './stage-cup.ts';

const WAYS_OUT = {
  "the board's button": (player, board) => player.click(board, 'Give up'),
  '/battle forfeit': (player) => player.command('battle forfeit'),
  'the menu under More': async (player, board) =>
    player.select((await player.click(board, 'More')).message, ['Give up']),
};

describe("before the first turn of a cup's battle", () => {
  it.each(Object.keys(WAYS_OUT))('%s says what leaving costs, and asks first', async (way) => {
    const { players, bothReady, catchUp, champions, db } = await stageCup(2);
    const board = await bothReady(...players);
    const leaver = players[0].in(board.channel);
    await leaver.click((await WAYS_OUT[way](leaver, board)).message, 'Play on');
    const question = await WAYS_OUT[way](leaver, board);
    expect([question.isPrivate, question.text, await db.match.count({ where: { endedAt: null } })]).toEqual([
      true,
      'Give up? You lose this battle, and that counts in the cup.',
      1,
    ]);
    await leaver.click(question.message, 'Give up');
    await catchUp();
    expect(board.text).toContain('**P2 wins!** P1 gave up.');
    expect([await champions(), await db.battleResult.count()], 'it is still not rated').toEqual([['P2'], 0]);
  });

  it('the clock says that it loses the battle, and then it does', async () => {
    const { players, bothReady, pass, catchUp, champions } = await stageCup(2, { format: 'random' });
    const board = await bothReady(...players);
    expect(board.text).toContain('and that loses the battle');
    const waiting = players[1].in(board.channel);
    await chooseFirst(waiting, await openPanel(waiting, board));
    await pass(3 * MINUTE + 10_000);
    await catchUp();
    expect([board.text, await champions()]).toEqual([
      expect.stringContaining('**P2 wins!** P1 ran out of time.'),
      ['P2'],
    ]);
  });
});

it.each(['classic', 'gen1'])('a finished %s battle leads back to the cup, and offers no rematch', async (mode) => {
  const { players, beat, discord } = await stageCup(2, { mode, 'best-of': '3' });
  await beat(...players);
  const [thread] = discord.channel.threads;
  const [board] = thread.messages;
  expect(board.labels).toEqual(['Back to the cup', 'Replay']);
  expect((await players[1].in(thread).click(board, 'Back to the cup')).text).toContain(`<#${thread.id}>`);
});

it("does not blame an admin for a battle that the cup's organiser stopped", async () => {
  const { players, bothReady, catchUp } = await stageCup(2);
  const board = await bothReady(...players);
  await players[0].command('cup cancel');
  await catchUp();
  expect(board.text).toContain('**Battle stopped.** It no longer counts');
});
