import type { Logger } from 'pino';
import type { Rng } from '../engines/rng.ts';
import type { Jobs } from './jobs.ts';
import type { Workers } from './workers/workers.ts';

/** The part of the host that a game's rules may use. It has no way to Discord, and none to the database but a `tx`. */
export interface Services {
  log: Logger;
  /** Milliseconds since the epoch. All game time comes from here. */
  now: () => number;
  /** A generator with a fresh, secret seed. */
  newRng: () => Rng;
  /** The address of a species' sprite, unless sprites are off. */
  spriteUrl: (pokedexNumber: number) => string | undefined;
  workers: Workers;
  jobs: Jobs;
}
