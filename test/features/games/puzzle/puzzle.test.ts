import { expect, it } from 'vitest';
import { DAY } from '../../../../harness/clock.ts';
import { SECOND_TAP } from '../../../../harness/double-taps.ts';
import { giveQuests } from '../../../../harness/today.ts';
import { findPuzzle, puzzles } from '../../../../src/engines/puzzles/index.ts';
import { drawAnswer, drawPuzzle } from '../../../../src/features/games/puzzle/screens.ts';
import { readToday } from '../../../../src/features/member/today/storage.ts';
import { customIds, parseCustomId } from '../../../../src/host/custom-id.ts';
import { actionOf } from '../../../../src/libraries/battle-view/index.ts';
import { stage } from '../../../support/stage.ts';

const puzzleOn = ({ buttons }) => findPuzzle(parseCustomId(buttons[0].custom_id)!.subject)!;

/** Presses the choice with this place in the order from best to worst. */
function answer(member, message, place, options?) {
  const action = actionOf(puzzleOn(message).verdicts.at(place)![0]);
  return member.click(
    message,
    message.buttons.find(({ custom_id: id }) => id.endsWith(`.${action}`)).custom_id,
    options,
  );
}

it('gives everyone the same puzzle first, marks the choice, and then goes on near the rating', async () => {
  const { ash, misty, clock } = await stage();
  const { message: his, isPrivate } = await ash.command('puzzle');
  const { message: hers } = await misty.command('puzzle');
  const daily = puzzleOn(his);
  expect([isPrivate, puzzleOn(hers)]).toEqual([true, daily]);
  expect(his.text).toContain('Today’s puzzle');

  await answer(ash, his, 0);
  await answer(misty, hers, -1);
  expect(his.text).toMatch(/Right![^]*rating: 10\d\d \(\+\d+\)/);
  expect(hers.text).toMatch(/Not this time[^]*✅[^]*❌[^]*rating: 9\d\d \(−\d+\)/);
  expect(his.text.match(/\*\*\d+%\*\*/g)).toEqual(daily.verdicts.map(([, wins]) => `**${wins}%**`));
  expect((await ash.command('leaderboard', { board: 'puzzle' })).text).toMatch(/Ash[^]*10\d\d[^]*Misty[^]*9\d\d/);
  expect((await ash.command('profile show')).text).toContain('Solved 1 of 1');

  await ash.click(his, 'Next puzzle');
  const next = puzzleOn(his);
  expect(next).not.toBe(daily);
  expect(Math.abs(next.rating - 1030)).toBeLessThan(150);
  // Asking again doesn't deal an easier one.
  expect(puzzleOn((await ash.command('puzzle')).message)).toBe(next);

  clock.time += DAY;
  const { message: tomorrow } = await ash.command('puzzle');
  expect(tomorrow.text).toContain('Today’s puzzle');
  expect(puzzleOn(tomorrow)).not.toBe(daily);
});

it('takes one answer, whatever is pressed twice or on an old screen', async () => {
  const { ash, db } = await stage();
  const { message } = await ash.command('puzzle');
  const { message: other } = await ash.command('puzzle');
  const old = message.copy();
  await answer(ash, message, -1);
  const receipt = message.text;
  await ash.click(message, 'Next puzzle', SECOND_TAP);
  await answer(ash, old, -1);
  expect(message.text).toBe(receipt);
  expect((await answer(ash, other, 0)).text).toContain('out of date');
  expect((await db.memberState.findFirstOrThrow({ where: { name: 'puzzles' } })).state).toMatchObject({
    solved: 0,
    seen: [expect.any(String)],
  });
});

it('counts the day’s puzzle in Today, without rating one that was seen before', async () => {
  const { ash, db } = await stage();
  const state = { rating: 1234, seen: puzzles().map(({ id }) => id) };
  await db.memberState.create({ data: { userId: ash.id, name: 'puzzles', state } });
  const { message: today } = await ash.command('today');
  const { message } = await ash.click(today, 'Puzzle');
  await answer(ash, message, 0);
  expect(message.text).toContain('rating stays at 1234');
  expect((await ash.command('today')).text).toContain('Puzzle: solved');
  expect((await ash.click(message, 'Next puzzle')).text).toContain('Your rating 1234');
});

it('can draw every puzzle, with a button for each choice', () => {
  const solver: any = { rating: 1000, prompt: 0 };
  for (const puzzle of puzzles()) {
    const buttons = drawPuzzle(puzzle, solver, false).rows!.flatMap((row) => row.toJSON().components as any[]);
    expect(buttons.filter(({ disabled }) => !disabled)).toHaveLength(puzzle.verdicts.length);
    const given = { puzzle: puzzle.id, choice: puzzle.verdicts[1][0], isDaily: false, ratingChange: -3 };
    expect(drawAnswer(puzzle, given, solver).embeds![0].data.description).not.toMatch(/undefined|NaN/);
  }
});

it('counts a puzzle that was seen before for a quest, and not for a medal', async () => {
  const { ash, db } = await stage();
  const { message } = await ash.command('puzzle');
  const seen = puzzleOn(message);
  await answer(ash, message, -1);
  await ash.click(message, 'Next puzzle');
  await giveQuests(db, ash, 'puzzle');
  const { route, prompt } = parseCustomId(message.buttons[0].custom_id)!;
  const again = customIds('puzzle')(route, { subject: seen.id, prompt, argument: actionOf(seen.verdicts[0][0]) });
  expect((await ash.forge(message, again)).text).toContain('✅ Solve a puzzle');
  expect((await readToday(db, ash.id)).medals).toEqual({});
});
