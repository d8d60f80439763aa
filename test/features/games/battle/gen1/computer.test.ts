import { describe, expect, it, vi } from 'vitest';
import { chooseFirst } from '../../../../../harness/games/gen1.ts';
import { HARD_BUDGET, playerView, saveBattle } from '../../../../../src/engines/gen1/index.ts';
import { Rng } from '../../../../../src/engines/rng.ts';
import { gen1Game, gen1Mode } from '../../../../../src/features/games/battle/gen1/mode.ts';
import { computersChoice, LONGEST_QUEUE } from '../../../../../src/libraries/gen1-fight/computer.ts';
import { stage } from '../../../../support/stage.ts';

function begin(difficulty, format) {
  let seedsGiven = 0;
  return gen1Mode.begin({ against: 'computer', difficulty, format }, { newRng: () => Rng.seeded(3, seedsGiven++) }, []);
}

const hostWith = (load, run) => ({ workers: { load: () => load, run: vi.fn(run) } });
const HARD = { mode: 'gen1', difficulty: 'hard' };

describe('the hard computer', () => {
  it("is sent its own view and a seed, the same whatever the member has chosen, and leaves the battle's generator alone", async () => {
    const questions = [];
    for (const action of ['move-0', 'switch-1']) {
      const state = begin('hard');
      gen1Game.apply(state, 0, action);
      const before = saveBattle(state.battle);
      const host = hostWith(0, async () => 2);
      expect(await computersChoice(state, 1, host)).toBe(2);
      expect(saveBattle(state.battle)).toEqual(before);
      const [[{ lane }, question]] = host.workers.run.mock.calls;
      expect([lane, question]).toEqual([
        'turn',
        { difficulty: 'hard', view: playerView(state.battle, 1), seed: expect.any(Number), budget: HARD_BUDGET },
      ]);
      questions.push(question);
    }
    expect(questions[0]).toEqual(questions[1]);
  });

  it("is told the battle's format", async () => {
    const host = hostWith(0, async () => 0);
    await gen1Game.computerAction(begin('hard', 'uu'), 1, host);
    expect(host.workers.run.mock.calls[0][1].format).toBe('uu');
  });

  it('thinks as hard behind any number of other searches, up to the limit', async () => {
    for (const ahead of [0, 2, 20, LONGEST_QUEUE - 1]) {
      const busy = hostWith(ahead, async () => 0);
      await computersChoice(begin('hard'), 1, busy);
      expect(busy.workers.run.mock.calls[0][1].budget).toBe(HARD_BUDGET);
    }
  });

  it('answers 20 members at once, each with a whole search', async () => {
    const { discord, bot } = await stage();
    const run = vi.spyOn(bot.host.workers, 'run');
    const members = Array.from({ length: 20 }, (_, index) =>
      discord.member(`M${index}`, discord.server.addChannel(`c${index}`)),
    );
    const boards = [];
    for (const member of members) boards.push((await member.command('battle start', HARD)).message);
    const outcomes = await Promise.all(members.map((member, index) => chooseFirst(member, boards[index])));

    expect(outcomes.map(({ kind }) => kind)).toEqual(members.map(() => 'update'));
    const budgets = run.mock.calls.flatMap(([{ lane }, { budget }]) => (lane === 'turn' ? budget : []));
    expect(budgets.length).toBeGreaterThanOrEqual(20);
    expect(new Set(budgets)).toEqual(new Set([HARD_BUDGET]));
  });

  it('refuses a turn past the limit, and when its thread fails, at no cost', async () => {
    const { ash, db, bot, errors } = await stage();
    const { message: board } = await ash.command('battle start', HARD);
    const before = await db.match.findFirst({ select: { revision: true, snapshot: true } });

    vi.spyOn(bot.host.workers, 'load').mockImplementation((lane) => (lane === 'turn' ? LONGEST_QUEUE : 0));
    expect(await chooseFirst(ash, board)).toMatchObject({
      isPrivate: true,
      text: expect.stringContaining('not played'),
    });
    vi.restoreAllMocks();
    vi.spyOn(bot.host.workers, 'run').mockRejectedValueOnce(new Error('The thread died'));
    expect((await chooseFirst(ash, board)).text).toContain('Your game is safe');
    expect(errors.splice(0)).toHaveLength(1);

    expect(await db.match.findFirst({ select: { revision: true, snapshot: true } })).toEqual(before);
    expect((await chooseFirst(ash, board)).kind).toBe('update');
  });
});
