import { describe, expect, it } from 'vitest';
import { chooseFirst } from '../../../../../harness/games/gen1.ts';
import { thinkTask } from '../../../../../src/libraries/gen1-fight/think.ts';
import { stage } from '../../../../support/stage.ts';

describe('a Gen 1 battle against the computer', () => {
  it.each([
    ['easy', 2],
    ['normal', 3],
    ['hard', 1],
  ])('is played to its end on %s, on the board itself', async (difficulty, size) => {
    const { ash, db, logs } = await stage();
    const { message: board } = await ash.command('battle start', { mode: 'gen1', difficulty, size });
    expect(board.text).toContain(`Gary (${difficulty})`);
    expect(board.files[0].description).toContain(`${size} of ${size} Pokémon left`);

    while (!board.labels.includes('Rematch')) {
      expect(await chooseFirst(ash, board)).toMatchObject({ kind: 'update', isPrivate: false });
    }
    expect(board.text).toMatch(/wins!|draw/);
    expect(await db.match.findMany()).toMatchObject([{ game: 'gen1', endReason: 'played', liveKey: null }]);
    expect(logs.filter(({ msg }) => msg.includes('could not search'))).toEqual([]);
  });

  it('defers a click whose search outlasts the time to answer, and then shows the turn', async () => {
    const { ash, bot, discord } = await stage();
    const { message: board } = await ash.command('battle start', { mode: 'gen1', difficulty: 'hard' });
    const deferred = new Promise((resolve) => discord.intercept('callback', 'after', resolve));
    const { workers } = bot.host;
    const run = workers.run.bind(workers);
    workers.run = async (task, input) => {
      if (task.name !== thinkTask.name) return run(task, input);
      await deferred;
      return input.view.options[0].choice;
    };
    expect(await chooseFirst(ash, board)).toMatchObject({ kind: 'update', deferred: true });
    expect(board.text).toContain('Turn 1');
  });
});
