import { type Choice, HARD_BUDGET, playerView, type SideId } from '../../../engines/gen1/index.ts';
import type { Host } from '../../../host/host.ts';
import type { Gen1State } from './state.ts';
import { type Question, think } from './think.ts';

const THINK = { file: 'features/battle/gen1/think.js', name: 'think' };
/** With this many searches ahead of it, `hard` answers at once as `normal` would. */
const LONGEST_QUEUE = 8;
/** Far beyond any real search. The click has been deferred long before, so this only keeps a battle from hanging. */
const PATIENCE_MS = 10_000;

/** Halves for each search already in the lane, so that a rush of any size waits about two full searches at most. */
export function budgetBehind(searches: number): number {
  return searches < LONGEST_QUEUE ? HARD_BUDGET >> searches : 0;
}

/** Decides from the seat's redacted view and the computer's own generator, never from the battle or a pending choice. */
export async function computersChoice({ battle, computer }: Gen1State, side: SideId, host: Host): Promise<Choice> {
  if (!computer) throw new Error('This battle has no computer player.');
  const { difficulty, rng } = computer;
  const view = playerView(battle, side);
  const searches = difficulty === 'hard' && view.options.length > 1;
  const budget = searches ? budgetBehind(host.workers.load('turn')) : 0;
  const question = { difficulty, view, seed: rng.next(), budget };
  if (budget === 0) return think(question);
  return search(host, question).catch((error: unknown) => {
    host.log.warn({ err: error }, 'The hard computer could not search, and played this turn as normal');
    return think({ ...question, budget: 0 });
  });
}

function search({ workers }: Host, question: Question): Promise<Choice> {
  let timer: NodeJS.Timeout;
  return new Promise<Choice>((resolve, reject) => {
    timer = setTimeout(() => reject(new Error('The search took too long.')), PATIENCE_MS);
    workers.run<Choice>('turn', THINK, question).then(resolve, reject);
  }).finally(() => clearTimeout(timer));
}
