// A cup cut into parts that each fit a phone. A part is plain data, from which both its picture and its text are made.
import { type Pairing, placingsOf, roundName, type Side } from '../../engines/cup/index.ts';
import type { CupPairing } from '../../store/generated/client.ts';
import { bracketOf, type Cup } from './cup.ts';
import { entrantName } from './wording.ts';

const MOST_ROUNDS = 3;
const MOST_PAIRINGS = 4;
const MOST_ROWS = 10;

export interface Entry {
  /** Members' text. Missing for a bye, or for a player who is not yet known. */
  name?: string;
  seed?: number;
  isBye?: boolean;
  hasWon?: boolean;
  hasLost?: boolean;
  wins?: number;
}

export interface Box {
  key: string;
  /** The keys of the pairings whose winners it takes. */
  from: string[];
  entries: Entry[];
  isLive: boolean;
  /** How it was decided, if not by play. */
  note?: string;
}

export interface TableRow {
  place: number;
  name: string;
  seed: number;
  record: string;
  points: number;
  hasLeft: boolean;
}

export type Part = { columns: { title: string; boxes: Box[] }[] } | { rows: TableRow[] };

const NOTES: Record<string, string> = { walkover: 'walkover', absent: 'absence', corrected: 'set by the organiser' };

function chunks<T>(items: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

function nameOf(cup: Cup, seed: number): string {
  const entrant = cup.entrants[seed];
  return entrant ? entrantName(cup, entrant) : '';
}

function boxOf(cup: Cup, { key, sources, sides, state, winner }: Pairing, row: CupPairing | undefined): Box {
  const entryOf = (seed: Side, index: number): Entry => {
    if (typeof seed !== 'number') return { isBye: seed === null };
    const isDecided = state === 'decided';
    const wins = row?.wins.some(Boolean) ? row.wins[index] : undefined;
    return {
      name: nameOf(cup, seed),
      seed: seed + 1,
      hasWon: isDecided && seed === winner,
      hasLost: isDecided && seed !== winner,
      wins,
    };
  };
  const from = sources.flatMap((source) => ('winnerOf' in source ? source.winnerOf : []));
  return { key, from, entries: sides.map(entryOf), isLive: state === 'open', note: NOTES[row?.outcome ?? ''] };
}

/** Up to three rounds side by side, counted back from the last, and cut across wherever the first is too tall. */
function sectionParts(cup: Cup, pairings: Pairing[]): Part[] {
  const rows = new Map(cup.pairings.map((row) => [row.key, row]));
  const byRound = new Map<string, Pairing[]>();
  for (const pairing of pairings) {
    const title = roundName(pairing, cup.style, cup.entrants.length);
    byRound.set(title, [...(byRound.get(title) ?? []), pairing]);
  }
  return chunks([...byRound].reverse(), MOST_ROUNDS)
    .reverse()
    .flatMap((backwards) => {
      const rounds = backwards.toReversed();
      const blocks = Math.ceil((rounds[0]?.[1].length ?? 0) / MOST_PAIRINGS);
      return Array.from({ length: blocks }, (_, block) => ({
        columns: rounds.map(([title, round]) => ({
          title,
          boxes: (chunks(round, round.length / blocks)[block] ?? []).map((pairing) =>
            boxOf(cup, pairing, rows.get(pairing.key)),
          ),
        })),
      })).filter(({ columns }) => columns.some(({ boxes }) => boxes.some(isPlayed)));
    });
}

/** False for a bye. */
export const isPlayed = ({ entries }: Box): boolean => !entries.some(({ isBye }) => isBye);

function tableParts(cup: Cup, bracket: Pairing[]): Part[] {
  const { style, entrants } = cup;
  const rows = placingsOf(style, entrants.length, bracket).map(({ seed, wins, draws, losses, points }, index) => {
    const [name, hasLeft] = [nameOf(cup, seed), entrants[seed]?.hasLeft ?? false];
    return { place: index + 1, name, seed: seed + 1, record: `${wins}–${draws}–${losses}`, points, hasLeft };
  });
  return chunks(rows, MOST_ROWS).map((each) => ({ rows: each }));
}

/** The parts, and which of them the post shows: the first with a battle on, or else the last. */
export function partsOf(cup: Cup): { parts: Part[]; current: number } {
  const bracket = bracketOf(cup);
  if (bracket.length === 0) return { parts: [], current: 0 };
  if (cup.style === 'round-robin') return { parts: tableParts(cup, bracket), current: 0 };

  const isNeeded = ({ section, round, state }: Pairing): boolean =>
    section !== 'final' || round === 1 || state === 'open' || state === 'decided';
  const parts = [true, false].flatMap((isMain) =>
    sectionParts(
      cup,
      bracket.filter((each) => (each.section === 'main') === isMain && isNeeded(each)),
    ),
  );
  const live = parts.findIndex(
    (part) => 'columns' in part && part.columns.some(({ boxes }) => boxes.some(({ isLive }) => isLive)),
  );
  return { parts, current: live === -1 ? parts.length - 1 : live };
}
