// A worker thread loads this file, so it imports the engine and nothing else.
import { oddsOf, playAndRank, playPairings } from '../../../engines/tournament/index.ts';
import { defineTask } from '../../../host/workers/task.ts';

const BATCH = { file: import.meta.url, lane: 'batch' } as const;

export const pairingsTask = defineTask({ ...BATCH, name: 'pairings', run: playPairings });
export const rankingTask = defineTask({ ...BATCH, name: 'ranking', run: playAndRank });
export const oddsTask = defineTask({ ...BATCH, name: 'odds', run: oddsOf });
