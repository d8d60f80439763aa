import type { Format } from '../../../engines/formats/index.ts';
import { type Choice, HARD_BUDGET, playerView, type SideId } from '../../../engines/gen1/index.ts';
import type { Services } from '../../../host/services.ts';
import type { Gen1State } from './state.ts';
import { type SearchRequest, think, thinkTask } from './think.ts';

/** With this many searches ahead of it, `hard` answers at once as `normal` would. */
const LONGEST_QUEUE = 8;
/** Far beyond any real search. The click has been deferred long before, so this only keeps a battle from hanging. */
const SEARCH_TIMEOUT_MS = 10_000;

/** The budget halves for each search already queued, so the whole queue never takes more than about two full searches. */
export function budgetBehind(searches: number): number {
  return searches < LONGEST_QUEUE ? HARD_BUDGET >> searches : 0;
}

/** Decides from the seat's redacted view and the computer's own generator, never from the battle or a pending choice. */
export async function computersChoice(
  { battle, computer }: Gen1State,
  side: SideId,
  services: Services,
  format?: Format,
): Promise<Choice> {
  if (!computer) throw new Error('This battle has no computer player.');
  const { difficulty, rng } = computer;
  const view = playerView(battle, side);
  const searches = difficulty === 'hard' && view.options.length > 1;
  const budget = searches ? budgetBehind(services.workers.load('turn')) : 0;
  const request = { difficulty, view, seed: rng.next(), budget, format };
  if (budget === 0) return think(request);
  return search(services, request).catch((error: unknown) => {
    services.log.warn({ err: error }, 'The hard computer could not search, and played this turn as normal');
    return think({ ...request, budget: 0 });
  });
}

function search({ workers }: Services, request: SearchRequest): Promise<Choice> {
  let timer: NodeJS.Timeout;
  return new Promise<Choice>((resolve, reject) => {
    timer = setTimeout(() => reject(new Error('The search took too long.')), SEARCH_TIMEOUT_MS);
    workers.run(thinkTask, request).then(resolve, reject);
  }).finally(() => clearTimeout(timer));
}
