import { isUniqueViolation } from '../../store/sql.ts';
import type { Transaction } from '../../store/store.ts';
import type { HostParts } from '../host.ts';
import { KeyedQueue } from '../keyed-queue.ts';
import { Refusal } from '../reply.ts';
import type { Place } from '../request.ts';
import { transact } from '../transact.ts';
import { advance, type Change, firstRevision, type Opening } from './change.ts';
import type { Game, GameEvent, Write } from './game.ts';
import type { EndedMatch, Ending, EndReason, Match, Seat } from './match.ts';
import { type MatchRow, type RowReader, rowReader } from './row-reader.ts';
import { insertRow, lockRow, swapRow, updateSeats } from './rows.ts';
import { lockForSeating } from './seating-lock.ts';
import { unreadableGame } from './unreadable-game.ts';

/** A match could not go live, because another holds its key or its id. */
export class KeyTaken extends Refusal {
  constructor() {
    super('Another game got there first. Try again in a moment.');
  }
}

/** Looks at a freshly loaded match, which it may alter, and says what to save. Nothing means leave it as it is. */
export type Decide = (match: Match) => Change | Refusal | undefined | Promise<Change | Refusal | undefined>;

export interface NewMatch<State> extends Opening<State> {
  id?: string;
  place: Place;
  seats: Seat[];
  events?: GameEvent[];
  write?: Write;
}

const CONFLICT = Symbol('conflict');
/** Each conflict means that another process saved, so this many in a row can only be a fault. */
const MOST_ATTEMPTS = 50;

/** Loads and saves matches. Members, the clock and admins all change a match through {@link change}. */
export class Matches {
  private readonly queue = new KeyedQueue();
  private readonly games: Map<string, Game>;
  private readonly readById: RowReader;
  private readonly readByKey: RowReader;

  constructor(private readonly parts: HostParts) {
    this.games = new Map(parts.features.flatMap(({ games = [] }) => games).map((game) => [game.name, game]));
    this.readById = rowReader(parts.db, 'id');
    this.readByKey = rowReader(parts.db, 'liveKey');
  }

  async load(id: string): Promise<Match | undefined> {
    return this.revive(await this.readById(id));
  }

  async findLive(liveKey: string): Promise<Match | undefined> {
    return this.revive(await this.readByKey(liveKey));
  }

  async create<State>(opening: NewMatch<State>): Promise<Match<State> | Refusal> {
    const { write, events = [] } = opening;
    const match = firstRevision(opening, this.parts.now());
    const insert = async (db: Transaction): Promise<Match<State> | Refusal> =>
      (await orKeyTaken(insertRow(db, match, events))) ?? match;
    if (!write) return insert(this.parts.db);
    return transact(this.parts.db, async (tx) => {
      // The insert takes this lock too, but the write may read what an erasure is about to remove.
      await lockForSeating(tx, opening.seats);
      return (await write(tx)) ?? insert(tx);
    });
  }

  /** Decides and saves one change. The queue spares this process its own conflicts; the revision guards against all others. */
  change(id: string, decide: Decide): Promise<Match | Refusal> {
    return this.queue.run(id, async () => {
      for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        const match = await this.load(id);
        if (!match) return new Refusal('That game is no longer on record. `/help` shows how to start another.');
        const seatsBefore = match.seats.map((seat) => ({ ...seat }));
        const change = await decide(match);
        if (change === undefined || change instanceof Refusal) return change ?? match;
        const saved = await this.save(match, change, seatsBefore);
        if (saved !== CONFLICT) return saved;
      }
      throw new Error(`Match ${id} changed under each of ${MOST_ATTEMPTS} attempts to save it.`);
    });
  }

  /** Ends a match, unless it has ended already. */
  end(id: string, endingFor: (match: Match) => Ending): Promise<Match | Refusal> {
    return this.change(id, (match) => (match.ending ? undefined : { ending: endingFor(match) }));
  }

  private async save(match: Match, change: Change, seatsBefore: Seat[]): Promise<Match | Refusal | typeof CONFLICT> {
    const { db, features, now } = this.parts;
    const next = advance(match, change, now());
    const renamed = next.seats.some(({ name }, seat) => name !== seatsBefore[seat]?.name);
    if (!change.write && !change.ending && !change.become && !renamed) {
      return (await swapRow(db, match, next, change)) ? next : CONFLICT;
    }

    return transact(db, async (tx) => {
      // A write may note its results in the state, so it goes before the swap, and under the row's lock.
      if (change.write && !(await lockRow(tx, match.id, match.revision))) return CONFLICT;
      const swapped = (await change.write?.(tx)) ?? (await orKeyTaken(swapRow(tx, match, next, change)));
      if (swapped !== true) return swapped || CONFLICT;
      if (change.ending) {
        for (const feature of features) await feature.onMatchEnd?.(tx, next as EndedMatch);
      }
      await updateSeats(tx, next, seatsBefore);
      return next;
    });
  }

  private revive(row: MatchRow | undefined): Match | undefined {
    if (!row) return undefined;
    const { endedAt, endReason, winner } = row;
    const ending = endedAt && { at: endedAt, reason: endReason as EndReason, winner };
    // The row is this call's own, and taking it over is far cheaper than copying it at every click.
    return Object.assign(row as Omit<MatchRow, 'game'>, this.readSnapshot(row), { ending });
  }

  private readSnapshot({ id, game: name, format, snapshot }: MatchRow): Pick<Match, 'game' | 'state'> {
    const game = this.games.get(name);
    try {
      if (!game || format > game.format) throw new Error(`This release has no format ${format} of ${name}.`);
      return { game, state: game.load(snapshot, format) };
    } catch (error) {
      this.parts.log.error({ err: error, match: id }, 'A saved match could not be read');
      return { game: unreadableGame(name, format, game?.audience ?? 'public'), state: snapshot };
    }
  }
}

async function orKeyTaken<T>(write: Promise<T>): Promise<T | KeyTaken> {
  try {
    return await write;
  } catch (error) {
    if (isUniqueViolation(error)) return new KeyTaken();
    throw error;
  }
}
