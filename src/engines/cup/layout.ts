// The shape of a cup: which pairings it has, and where each takes its players from.
// Players are known by seed, from 0, the best.
import { capitalised } from '../../text/format.ts';

export const STYLES = ['single', 'double', 'round-robin'] as const;
export type Style = (typeof STYLES)[number];

export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 128;

export type Section = 'main' | 'losers' | 'final' | 'table';

/** Where one side of a pairing comes from. */
export type Source = { seed: number } | { winnerOf: string } | { loserOf: string };

export interface Round {
  section: Section;
  /** From 1 in each section. */
  round: number;
}

export interface Slot extends Round {
  /** Stored with its result, so the way that keys are made never changes. */
  key: string;
  sources: [Source, Source];
}

export const GRAND_FINAL = 'final-1-0';
export const SECOND_FINAL = 'final-2-0';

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

function doubleElimination(players: number): Slot[][] {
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
  return [...main, ...losers, final, secondFinal];
}

/** The circle method: the top seed stays put while the rest turn around it. */
function roundRobin(players: number): Slot[] {
  const size = players + (players % 2);
  const slots: Slot[] = [];
  for (let turn = 0; turn < size - 1; turn++) {
    const at = (place: number): number => (place === 0 ? 0 : 1 + ((place - 1 - turn + size - 1) % (size - 1)));
    const sources: Source[] = [];
    for (let place = 0; place < size / 2; place++) {
      const [one, other] = [at(place), at(size - 1 - place)];
      sources.push({ seed: Math.min(one, other) }, { seed: Math.max(one, other) });
    }
    slots.push(...roundOf('table', turn + 1, sources));
  }
  return slots;
}

const LAYOUTS: Record<Style, (players: number) => Slot[][]> = {
  single: mainRounds,
  double: doubleElimination,
  'round-robin': (players) => [roundRobin(players)],
};

/** Every slot, in stages. A stage's players are all known once the stages before it are decided. */
export function stagesOf(style: Style, players: number): Slot[][] {
  return LAYOUTS[style](players);
}

/** Which round a pairing's key is in. */
export function roundIn(key: string): Round {
  const [section, round] = key.split('-');
  return { section: section as Section, round: Number(round) };
}

/** "Semi-final", "Losers' round 2". */
export function roundName({ section, round }: Round, style: Style, players: number): string {
  if (section === 'final') return round === 1 ? 'Grand final' : 'Second final';
  if (section === 'losers') return `Losers' round ${round}`;
  const roundsLeft = section === 'main' ? Math.ceil(Math.log2(players)) - round : Infinity;
  const name = ['final', 'semi-final', 'quarter-final'][roundsLeft] ?? `round ${round}`;
  return style === 'double' ? `Winners' ${name}` : capitalised(name);
}
