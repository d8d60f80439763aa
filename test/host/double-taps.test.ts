import { describe, expect, it } from 'vitest';
import { battleComputer, battleMember, takeTurn, whoseTurn } from '../../harness/games/classic.ts';
import { chooseFirst, duel } from '../../harness/games/gen1.ts';
import { enterZone, lineUpThrow, savedVisit, stockPc } from '../../harness/games/safari.ts';
import { stage } from '../support/stage.ts';

const after = (secondTapMs) => ({ secondTapMs, until: 'callback' });
const movesIn = (db) => db.matchLog.count({ where: { action: { not: null } } });

describe('a second tap on a redrawn screen', () => {
  it.each([0, 120, 400, 499, -120])('plays no turn %i ms after the first, whose result stays on show', async (ms) => {
    const { db, ash, settle } = await stage();
    const board = await battleComputer(ash);
    await takeTurn(ash, board);
    const [moves, shown] = [await movesIn(db), board.copy()];

    expect(await takeTurn(ash, board, after(ms))).toMatchObject({ kind: 'acknowledged', followUps: [] });
    await settle();
    expect(await movesIn(db)).toBe(moves);
    expect([board.text, board.edits]).toEqual([shown.text, shown.edits]);
  });

  it('plays a turn at 500 ms, even if a tap in between was ignored', async () => {
    const { db, ash } = await stage();
    const board = await battleComputer(ash);
    await takeTurn(ash, board);
    const moves = await movesIn(db);
    await takeTurn(ash, board, after(300));
    expect(await takeTurn(ash, board, { secondTapMs: 500 })).toMatchObject({ kind: 'update' });
    expect(await movesIn(db)).toBe(moves + 1);
  });

  it('goes by the times in the ids, however late the second one arrives', async () => {
    const { db, ash, clock } = await stage();
    const board = await battleComputer(ash);
    clock.time += 10_000;
    await takeTurn(ash, board);
    const moves = await movesIn(db);
    clock.time += 2000;
    await takeTurn(ash, board, after(200));
    expect(await movesIn(db)).toBe(moves);
  });

  it('does not switch after a press that only opened the bench', async () => {
    const { db, ash } = await stage();
    const board = await battleComputer(ash);
    const moves = await movesIn(db);
    await ash.click(board, 'Switch');
    await ash.click(board, 'Ponyta', after(200));
    expect(await movesIn(db)).toBe(moves);
  });

  it("does not commit the next move in a duel, and holds up nobody else's", async () => {
    const { db, ash, misty, settle } = await stage();
    const { panels } = await duel(ash, misty);
    await chooseFirst(ash, panels[0]);
    await chooseFirst(misty, panels[1]);
    await settle();
    const moves = await movesIn(db);
    await chooseFirst(misty, panels[1], after(250));
    expect(await movesIn(db)).toBe(moves);
    await chooseFirst(ash, panels[0]);
    expect(await movesIn(db)).toBe(moves + 1);
  });

  it('throws no second ball', async () => {
    const world = await stage();
    await enterZone(world.ash);
    const screen = await lineUpThrow(world, world.ash, 'break-free');
    await world.ash.click(screen, 'Ball');
    const { balls } = await savedVisit(world.db);
    await world.ash.click(screen, 'Ball', after(250));
    expect((await savedVisit(world.db)).balls).toBe(balls);
  });

  it('opens no form after Accept', async () => {
    const { ash, misty } = await stage();
    const { message: board } = await ash.command('battle start', { opponent: misty });
    await misty.click(board, 'Accept');
    expect(await misty.click(board, 'Names', after(250))).toMatchObject({ kind: 'acknowledged' });
    expect(await misty.click(board, 'Names')).toMatchObject({ kind: 'modal' });
  });
});

describe('a quick press still counts', () => {
  it('after one that was refused', async () => {
    const { db, ash, misty, clock } = await stage();
    const board = await battleMember(ash, misty);
    clock.time += 20_000;
    const mover = whoseTurn(board, [ash, misty]);
    const waiter = mover === ash ? misty : ash;
    expect((await takeTurn(waiter, board)).text).toContain('not your move');
    await takeTurn(mover, board);
    const moves = await movesIn(db);
    await takeTurn(waiter, board, { secondTapMs: 300 });
    expect(await movesIn(db)).toBe(moves + 1);
  });

  it('when it walks', async () => {
    const { db, ash } = await stage();
    const screen = await enterZone(ash);
    await ash.click(screen, '↑');
    if (screen.labels.includes('Run')) await ash.click(screen, 'Run');
    const { steps } = await savedVisit(db);
    await ash.click(screen, '↓', { secondTapMs: 100 });
    expect((await savedVisit(db)).steps).toBe(steps - 1);
  });

  it('when it turns a page', async () => {
    const { db, ash } = await stage();
    await stockPc(
      db,
      ash,
      Array.from({ length: 60 }, () => ({})),
    );
    const { message: list } = await ash.command('safari pc');
    await ash.click(list, /Next|›/);
    const second = list.text;
    expect(await ash.click(list, /Next|›/, { secondTapMs: 100 })).toMatchObject({ kind: 'update' });
    expect(list.text).not.toBe(second);
  });
});
