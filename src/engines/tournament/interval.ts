/** The bounds of a 95% confidence interval for a rate. */
export type Interval = readonly [low: number, high: number];

const Z_95 = 1.96;

const clamped = (centre: number, margin: number): Interval => [
  Math.max(0, centre - margin),
  Math.min(1, centre + margin),
];

/** Wilson's interval, for battles that are all between the same two sides. */
export function rateInterval(wins: number, battles: number): Interval {
  const padded = battles + Z_95 ** 2;
  const margin = Z_95 * Math.sqrt((wins * (battles - wins)) / battles + Z_95 ** 2 / 4);
  return clamped((wins + Z_95 ** 2 / 2) / padded, margin / padded);
}

/**
 * The variance of one pairing's wins. Half a win and half a loss are added, so that a clean sweep of a few battles
 * does not pass for certainty.
 */
export function winsVariance(wins: number, battles: number): number {
  const rate = (wins + 0.5) / (battles + 1);
  return battles * rate * (1 - rate);
}

/** For a fixed list of opponents, whose pairings' variances add up: only the battles are chance, not who was met. */
export function roundRobinInterval(wins: number, battles: number, variance: number): Interval {
  return clamped(wins / battles, (Z_95 * Math.sqrt(variance)) / battles);
}
