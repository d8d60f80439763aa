import { describe, expect, it } from 'vitest';
import { chooseFirst } from '../../../support/gen1-battles.ts';
import { stage } from '../../../support/stage.ts';

describe('a Gen 1 battle against the computer', () => {
  it.each([
    ['easy', 2],
    ['normal', 3],
    ['hard', 1],
  ])('is played to its end on %s, on the board itself', async (difficulty, size) => {
    const { ash, db, logs } = await stage();
    const { message: board } = await ash.command('battle start', { mode: 'gen1', difficulty, size });
    expect(board.text).toContain(`Gary (${difficulty} computer)`);
    expect(board.text).toContain(`${size} of ${size} left`);

    while (!board.labels.includes('Rematch')) {
      expect(await chooseFirst(ash, board)).toMatchObject({ kind: 'update', isPrivate: false });
    }
    expect(board.text).toMatch(/wins!|draw/);
    expect(await db.match.findMany()).toMatchObject([{ game: 'gen1', endReason: 'played', liveKey: null }]);
    expect(logs.filter(({ msg }) => msg.includes('could not search'))).toEqual([]);
  });
});
