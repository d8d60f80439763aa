// The built bot as a process of its own, with the seeds that `stage()` uses. Told to, it dies just before its next commit.
import { serve } from '../../dist/cli/serve.js';
import { loadSettings } from '../../dist/cli/settings.js';
import { limitMemory } from '../../dist/cli/v8-flags.js';
import { Rng } from '../../dist/engines/rng.js';

let seedsGiven = 0;
let dieBeforeCommit = false;
process.on('message', () => {
  dieBeforeCommit = true;
  process.send('armed');
});

limitMemory();
await serve(loadSettings(), {
  newRng: () => Rng.seeded(1, seedsGiven++),
  now() {
    // Saving reads the clock after the move has been decided, and before anything is written.
    if (dieBeforeCommit && new Error().stack.includes('Matches.save')) process.kill(process.pid, 'SIGKILL');
    return Date.now();
  },
});
