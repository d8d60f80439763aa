import { WEIGHTS } from './generated/weights.ts';

/** The most features that one row of weights can weigh. */
export const ROW_LENGTH = 24;

/** Each row of weights, and where it starts. */
export const ROW = Object.fromEntries(
  Object.keys(WEIGHTS).map((name, index) => [name, index * ROW_LENGTH]),
) as Readonly<Record<keyof typeof WEIGHTS, number>>;

/**
 * Adds up features, each times its weight in a row. `npm run train` finds the weights, and has to be run again
 * when a feature is added, moved or changed.
 */
export class Scorer {
  readonly weights = new Float64Array(Object.keys(WEIGHTS).length * ROW_LENGTH);
  private next = 0;
  private sum = 0;

  constructor() {
    for (const [index, row] of Object.values(WEIGHTS).entries()) this.weights.set(row, index * ROW_LENGTH);
  }

  add(row: number, features: readonly number[]): void {
    const { weights } = this;
    let sum = 0;
    for (let index = 0; index < features.length; index++) sum += weights[row + index]! * features[index]!;
    this.sum += sum;
    this.next = row + features.length;
  }

  /** Goes on along the same row. */
  addMore(features: readonly number[]): void {
    this.add(this.next, features);
  }

  /** Ends the sum. Training needs to know which choice, if any, it was for. */
  total(_choice?: number): number {
    const { sum } = this;
    this.sum = 0;
    return sum;
  }
}
