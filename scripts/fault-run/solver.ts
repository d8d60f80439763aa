import { pick, type Rng } from '../../src/engines/rng.ts';
import { solver } from '../../src/features/games/puzzle/state.ts';
import { parseCustomId } from '../../src/host/custom-id.ts';
import type { LocalDiscord, Member } from '../../src/playground/index.ts';
import type { Database } from '../../src/store/store.ts';

const TIMEOUT = { timeoutMs: 3500 };
const RATED = /Your puzzle rating: (\d+)/;

/** A member of their own answers puzzles, each on two screens at once. */
export class Solver {
  private readonly member: Member;
  /** For each puzzle, the ratings that its answers were said to leave. */
  private readonly told = new Map<string, Set<string>>();

  constructor(
    discord: LocalDiscord,
    private readonly rng: Rng,
  ) {
    this.member = discord.member('Solver', discord.server.addChannel('puzzles'));
  }

  async step(): Promise<void> {
    await Promise.all([this.answer(), this.answer()]);
  }

  private async answer(): Promise<void> {
    const { message } = await this.member.command('puzzle', {}, TIMEOUT);
    const choices = message?.buttons.filter(({ disabled }) => !disabled) ?? [];
    if (choices.length === 0) return;
    const { custom_id: id } = pick(this.rng, choices);
    const { text } = await this.member.click(message!, id, TIMEOUT);
    const puzzle = parseCustomId(id)!.subject;
    const rating = RATED.exec(text)?.[1];
    if (rating) this.told.set(puzzle, (this.told.get(puzzle) ?? new Set()).add(rating));
  }

  async findFaults(db: Database): Promise<string[]> {
    const { seen } = await solver.read(db, this.member.id);
    console.log(`Puzzles answered: ${this.told.size}`);
    if (this.told.size === 0) return ['no puzzle was answered'];
    return [...this.told].flatMap(([puzzle, ratings]) => {
      const times = seen.filter((id) => id === puzzle).length;
      return times === 1 && ratings.size === 1
        ? []
        : `puzzle ${puzzle} was saved ${times} times, with ${ratings.size} ratings`;
    });
  }
}
