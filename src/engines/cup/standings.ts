import type { Pairing, Style } from './bracket.ts';

export const POINTS = { win: 3, draw: 1 };

export interface Placing {
  seed: number;
  wins: number;
  draws: number;
  losses: number;
  points: number;
}

function tally(players: number, decided: readonly Pairing[]): Placing[] {
  const placings = Array.from({ length: players }, (_, seed) => ({ seed, wins: 0, draws: 0, losses: 0, points: 0 }));
  for (const { sides, winner, isDraw } of decided) {
    for (const placing of sides.flatMap((seed) => placings[seed ?? -1] ?? [])) {
      placing[isDraw ? 'draws' : placing.seed === winner ? 'wins' : 'losses']++;
      placing.points = POINTS.win * placing.wins + POINTS.draw * placing.draws;
    }
  }
  return placings;
}

/**
 * Everyone, best first. A round robin goes by points, then by points among those tied, then by seed. An elimination
 * goes by how far each player got, then by seed.
 */
export function placingsOf(style: Style, players: number, pairings: readonly Pairing[]): Placing[] {
  const decided = pairings.filter(({ state }) => state === 'decided');
  const placings = tally(players, decided);
  if (style === 'round-robin') {
    const pointsOf = (seed: number | null | undefined): number | undefined => placings[seed ?? -1]?.points;
    const amongTied = tally(
      players,
      decided.filter(({ sides }) => pointsOf(sides[0]) === pointsOf(sides[1])),
    );
    const tieBreak = ({ seed }: Placing): number => amongTied[seed]?.points ?? 0;
    return placings.toSorted((a, b) => b.points - a.points || tieBreak(b) - tieBreak(a) || a.seed - b.seed);
  }

  const rounds = [...new Set(decided.map(({ section, round }) => `${section}${round}`))];
  const reach = new Map<unknown, number>();
  for (const { section, round, winner, loser } of decided) {
    const stage = 2 * rounds.indexOf(`${section}${round}`);
    reach.set(loser, stage).set(winner, stage + 1);
  }
  return placings.sort((a, b) => (reach.get(b.seed) ?? 0) - (reach.get(a.seed) ?? 0) || a.seed - b.seed);
}
