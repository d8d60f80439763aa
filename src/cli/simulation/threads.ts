import type { Slice } from '../../engines/tournament/index.ts';

/** Threads run built JavaScript, even when this module is running from source. */
const ENGINE = new URL('dist/engines/tournament/index.js', import.meta.resolve('tallgrass/package.json'));

interface Work<Task, Result> {
  /** Must be an export of the tournament engine, as a thread looks it up by name. */
  play: (task: Task & Slice) => Result;
  task: Task;
  slices: IterableIterator<Slice>;
  workers: number;
}

/** Plays every slice, on this thread if there is to be one worker. Results arrive in any order. */
export async function playSlices<Task, Result>(
  { play, task, slices, workers }: Work<Task, Result>,
  onResult: (result: Result, slice: Slice) => void,
): Promise<void> {
  if (workers === 1) {
    for (const slice of slices) onResult(play({ ...task, ...slice }), slice);
    return;
  }
  const { Piscina } = await import('piscina');
  const pool = new Piscina({ filename: ENGINE.href, name: play.name, minThreads: workers, maxThreads: workers });
  const feedPool = async (): Promise<void> => {
    for (const slice of slices) onResult((await pool.run({ ...task, ...slice })) as Result, slice);
  };
  try {
    // Two loops per thread keep its next slice queued, without queueing every slice at once.
    await Promise.all(Array.from({ length: 2 * workers }, feedPool));
  } finally {
    await pool.destroy();
  }
}
