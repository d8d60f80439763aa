import { describe, expect, it, vi } from 'vitest';
import { HARD_BUDGET, playerView, saveBattle } from '../../../../src/engines/gen1/index.ts';
import { Rng } from '../../../../src/engines/rng.ts';
import { budgetBehind, computersChoice } from '../../../../src/features/battle/gen1/computer.ts';
import { gen1Game, gen1Mode } from '../../../../src/features/battle/gen1/mode.ts';

function begin(difficulty, format) {
  let seedsGiven = 0;
  return gen1Mode.begin({ against: 'computer', difficulty, format }, { newRng: () => Rng.seeded(3, seedsGiven++) }, []);
}

const hostWith = (load, run) => ({ workers: { load: () => load, run: vi.fn(run) }, log: { warn: vi.fn() } });
const normalsChoice = () => computersChoice(begin('normal'), 1, {});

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

  it('thinks less behind other searches, so that a rush costs under two full ones', async () => {
    const budgets = Array.from({ length: 100 }, (_, ahead) => budgetBehind(ahead));
    expect(budgets.reduce((sum, budget) => sum + budget)).toBeLessThan(2 * HARD_BUDGET);

    const busy = hostWith(2, async () => 0);
    await computersChoice(begin('hard'), 1, busy);
    expect(busy.workers.run.mock.calls[0][1].budget).toBe(HARD_BUDGET >> 2);
    const swamped = hostWith(8);
    expect(await computersChoice(begin('hard'), 1, swamped)).toBe(await normalsChoice());
    expect(swamped.workers.run).not.toHaveBeenCalled();
  });

  it('plays as normal when its worker fails or hangs', async () => {
    const broken = hostWith(0, () => Promise.reject(new Error('The thread died')));
    expect(await computersChoice(begin('hard'), 1, broken)).toBe(await normalsChoice());
    expect(broken.log.warn).toHaveBeenCalledOnce();

    vi.useFakeTimers();
    const choice = computersChoice(
      begin('hard'),
      1,
      hostWith(0, () => new Promise(() => {})),
    );
    vi.runAllTimers();
    vi.useRealTimers();
    expect(await choice).toBe(await normalsChoice());
  });
});
