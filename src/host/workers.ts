import type { Piscina } from 'piscina';

/** Each lane has a thread of its own, so that a long `batch` never holds up a computer player's `turn`. */
export type Lane = 'turn' | 'batch' | 'picture';

/** Threads run built JavaScript, even when this module is running from source. */
const BUILD = new URL('dist/', import.meta.resolve('tallgrass/package.json'));

const ONE_THREAD = {
  minThreads: 0,
  maxThreads: 1,
  idleTimeout: 60_000,
  // Otherwise a thread blocks between tasks, and never runs the finalizers that free each picture's megabyte of pixels.
  atomics: 'disabled',
  // V8 doesn't count those pixels, so with its usual 48 MB it would seldom think of collecting them.
  resourceLimits: { maxYoungGenerationSizeMb: 3 },
} as const;

/** Runs heavy work off the main thread. A thread starts when first needed and stops when idle. */
export class Workers {
  private readonly pools = new Map<Lane, Promise<Piscina>>();
  private readonly unfinished: Record<Lane, number> = { turn: 0, batch: 0, picture: 0 };

  /** How many tasks are running or waiting in the lane. */
  load(lane: Lane): number {
    return this.unfinished[lane];
  }

  /** Calls an exported function of `file`, a path inside `dist`, with one structured-cloneable argument. */
  async run<Result>(lane: Lane, task: { file: string; name: string }, input: unknown): Promise<Result> {
    this.unfinished[lane]++;
    try {
      const pool = await this.pool(lane);
      return (await pool.run(input, { filename: new URL(task.file, BUILD).href, name: task.name })) as Result;
    } finally {
      this.unfinished[lane]--;
    }
  }

  async close(): Promise<void> {
    for (const pool of this.pools.values()) await (await pool).destroy();
    this.pools.clear();
  }

  private pool(lane: Lane): Promise<Piscina> {
    const pool =
      this.pools.get(lane) ??
      import('piscina').then(({ Piscina }) =>
        // A thread that fails while idle has lost no work, and the next task starts another.
        new Piscina(ONE_THREAD).on('error', () => {}),
      );
    this.pools.set(lane, pool);
    return pool;
  }
}
