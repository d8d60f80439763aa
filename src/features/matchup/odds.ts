import { type Matchup, type Odds, oddsOf } from '../../engines/tournament/index.ts';
import { RecentMap } from '../../host/recent-map.ts';
import type { Workers } from '../../host/workers.ts';

const ESTIMATE = { file: 'engines/tournament/index.js', name: 'oddsOf' };
const REMEMBERED_PAIRINGS = 500;

const estimates = new RecentMap<string, Promise<Odds>>(REMEMBERED_PAIRINGS);

/** `full` odds take thousands of battles, so they are worked out on another thread, and not again for each page. */
export async function oddsFor(matchup: Matchup, workers: Workers): Promise<Odds> {
  if (matchup.rules === 'power') return oddsOf(matchup);
  const key = matchup.pairing.join();
  const estimate = estimates.get(key) ?? workers.run<Odds>('batch', ESTIMATE, matchup);
  estimates.set(key, estimate);
  return estimate.catch((error: unknown) => {
    estimates.delete(key);
    throw error;
  });
}
