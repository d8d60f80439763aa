import type { Logger } from 'pino';
import type { Rng } from '../engines/rng.ts';
import type { Database } from '../store/store.ts';
import type { Delivery } from './delivery.ts';
import type { Feature } from './feature.ts';
import { Boards } from './match/boards.ts';
import { Matches } from './match/matches.ts';
import { Servers } from './server-settings.ts';
import { Workers } from './workers.ts';

export interface HostParts {
  db: Database;
  log: Logger;
  delivery: Delivery;
  features: Feature[];
  /** Milliseconds since the epoch. All game time comes from here. */
  now: () => number;
  /** A generator with a fresh, secret seed. */
  newRng: () => Rng;
  /** Where Discord can fetch a species' picture, unless sprites are off. */
  spriteUrl: (pokedexNumber: number) => string | undefined;
  /** Aborts when the bot is told to stop. Long work ends early on it, since stopping waits for that work. */
  stopping: AbortSignal;
}

/** Everything that a feature is given to work with. */
export interface Host extends HostParts {
  matches: Matches;
  boards: Boards;
  servers: Servers;
  workers: Workers;
}

export function createHost(parts: HostParts): Host {
  const matches = new Matches(parts);
  return {
    ...parts,
    matches,
    boards: new Boards(parts, matches),
    servers: new Servers(parts.db),
    workers: new Workers(),
  };
}
