// A cup's whole state follows from its style, its size and its results, so a corrected result needs no undoing.
// That is why brackets-manager is not used: it stores every match as rows that it updates through its own storage
// interface, and locks a match once a later one has begun.
// Players are known by seed, from 0, the best.
import { capitalised } from '../../text/format.ts';

export const STYLES = ['single', 'double', 'round-robin'] as const;
export type Style = (typeof STYLES)[number];

export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 128;

export type Section = 'main' | 'losers' | 'final' | 'table';

/** Where one side of a pairing comes from. */
export type Source = { seed: number } | { winnerOf: string } | { loserOf: string };

interface Slot {
  /** Stored with its result, so the way that keys are made never changes. */
  key: string;
  section: Section;
  /** From 1 in each section. */
  round: number;
  sources: [Source, Source];
}

/** A seed; null for a bye; undefined while an earlier pairing has still to decide it. */
export type Side = number | null | undefined;

export interface Result {
  seeds: [number, number];
  /** Null only in a round robin: for a draw, or if neither came. */
  winner: number | null;
  isDraw: boolean;
}

export interface Pairing extends Slot {
  sides: [Side, Side];
  /** A `bye` is never played: one side or both are empty, or it is a second final that is not needed. */
  state: 'waiting' | 'open' | 'bye' | 'decided';
  winner: Side;
  loser: Side;
  isDraw: boolean;
}

const GRAND_FINAL = 'final-1-0';
const SECOND_FINAL = 'final-2-0';

const winnerOf = ({ key }: Slot): Source => ({ winnerOf: key });
const loserOf = ({ key }: Slot): Source => ({ loserOf: key });

/** Pairs off neighbours. */
function roundOf(section: Section, round: number, sources: Source[]): Slot[] {
  return Array.from({ length: sources.length / 2 }, (_, index) => ({
    key: `${section}-${round}-${index}`,
    section,
    round,
    sources: sources.slice(2 * index, 2 * index + 2) as [Source, Source],
  }));
}

/** The best meets the worst, and the top two can meet only in the final. Seeds past the last player are the byes. */
function seedOrder(players: number): number[] {
  let order = [0];
  while (order.length < players) order = order.flatMap((seed, _, { length }) => [seed, 2 * length - 1 - seed]);
  return order;
}

function mainRounds(players: number): Slot[][] {
  const rounds: Slot[][] = [];
  let sources: Source[] = seedOrder(players).map((seed) => ({ seed }));
  while (sources.length > 1) {
    const round = roundOf('main', rounds.length + 1, sources);
    rounds.push(round);
    sources = round.map(winnerOf);
  }
  return rounds;
}

function doubleElimination(players: number): Slot[] {
  const main = mainRounds(players);
  const [first = [], ...later] = main;
  const losers: Slot[][] = [];
  const play = (sources: Source[]): Source[] => {
    const round = roundOf('losers', losers.length + 1, sources);
    losers.push(round);
    return round.map(winnerOf);
  };

  let survivors = first.map(loserOf);
  for (const [index, round] of later.entries()) {
    // Every other round drops in from the far end, which puts off rematches.
    const dropping = (index % 2 === 0 ? round.toReversed() : round).map(loserOf);
    survivors = play(play(survivors).flatMap((survivor, place) => [survivor, dropping[place] as Source]));
  }
  const final = roundOf('final', 1, [...(main.at(-1) ?? []).map(winnerOf), ...survivors]);
  const secondFinal = roundOf('final', 2, [...final.map(loserOf), ...final.map(winnerOf)]);
  return [...main.flat(), ...losers.flat(), ...final, ...secondFinal];
}

/** The circle method: the top seed stays put while the rest turn around it. */
function roundRobin(players: number): Slot[] {
  const size = players + (players % 2);
  return Array.from({ length: size - 1 }, (_, turn) => {
    const at = (place: number): number => (place === 0 ? 0 : 1 + ((place - 1 - turn + size - 1) % (size - 1)));
    const sources: Source[] = [];
    for (let place = 0; place < size / 2; place++) {
      const [one, other] = [at(place), at(size - 1 - place)];
      sources.push({ seed: Math.min(one, other) }, { seed: Math.max(one, other) });
    }
    return roundOf('table', turn + 1, sources);
  }).flat();
}

const LAYOUTS: Record<Style, (players: number) => Slot[]> = {
  single: (players) => mainRounds(players).flat(),
  double: doubleElimination,
  'round-robin': roundRobin,
};

/** Every pairing as it stands, each after those that it waits for. A result between other players is ignored. */
export function pairingsOf(style: Style, players: number, results: ReadonlyMap<string, Result>): Pairing[] {
  const pairings = new Map<string, Pairing>();
  /** Those with an earlier pairing still to finish, as nobody plays two at once. */
  const busy = new Set<Side>();
  const sideFrom = (source: Source): Side => {
    if ('seed' in source) return source.seed < players ? source.seed : null;
    return 'winnerOf' in source ? pairings.get(source.winnerOf)?.winner : pairings.get(source.loserOf)?.loser;
  };

  for (const slot of LAYOUTS[style](players)) {
    const [one, other] = [sideFrom(slot.sources[0]), sideFrom(slot.sources[1])];
    const { key, section, round, sources } = slot;
    // Spreading the slot here would slow a large round robin.
    const pairing: Pairing = {
      key,
      section,
      round,
      sources,
      sides: [one, other],
      state: 'waiting',
      winner: undefined,
      loser: undefined,
      isDraw: false,
    };
    pairings.set(key, pairing);
    const result = results.get(key);
    // The second final is for a player whose only loss was in the first.
    const isSettled = key === SECOND_FINAL && other === pairings.get(GRAND_FINAL)?.sides[0];

    if (one === undefined || other === undefined) {
      if (one === null || other === null) pairing.loser = null;
    } else if (one === null || other === null || isSettled) {
      Object.assign(pairing, { state: 'bye', winner: other ?? one, loser: null });
    } else if (result?.seeds[0] === one && result.seeds[1] === other) {
      const { winner, isDraw } = result;
      Object.assign(pairing, {
        state: 'decided',
        winner,
        loser: winner === null ? null : one + other - winner,
        isDraw,
      });
    } else {
      if (!busy.has(one) && !busy.has(other)) pairing.state = 'open';
      busy.add(one).add(other);
    }
  }
  return [...pairings.values()];
}

export function isOver(pairings: readonly Pairing[]): boolean {
  return pairings.every(({ state }) => state === 'decided' || state === 'bye');
}

/** Which round a pairing's key is in. */
export function roundIn(key: string): Pick<Pairing, 'section' | 'round'> {
  const [section, round] = key.split('-');
  return { section: section as Section, round: Number(round) };
}

/** "Semi-final", "Losers' round 2". */
export function roundName(
  { section, round }: Pick<Pairing, 'section' | 'round'>,
  style: Style,
  players: number,
): string {
  if (section === 'final') return round === 1 ? 'Grand final' : 'Second final';
  if (section === 'losers') return `Losers' round ${round}`;
  const roundsLeft = section === 'main' ? Math.ceil(Math.log2(players)) - round : Infinity;
  const name = ['final', 'semi-final', 'quarter-final'][roundsLeft] ?? `round ${round}`;
  return style === 'double' ? `Winners' ${name}` : capitalised(name);
}
