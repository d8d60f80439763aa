// A worker thread loads this file, so it imports the engine and nothing else.
import { dealTeams } from '../../../engines/daily/index.ts';
import type { TypeName } from '../../../engines/dex/index.ts';
import { Rng, type RngState } from '../../../engines/rng.ts';
import { defineTask } from '../../../host/workers/task.ts';

export const dealTask = defineTask({
  file: import.meta.url,
  name: 'deal',
  lane: 'batch',
  run: ({ type, seed }: { type: TypeName; seed: RngState }) => dealTeams(type, new Rng(seed)),
});
