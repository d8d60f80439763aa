/** An engine's only source of randomness. Tests script it; play uses {@link Rng}. */
export interface Random {
  /** A uniform integer from 0 to `bound` − 1. */
  below(bound: number): number;
}

export type RngState = [number, number, number, number];

const TWO_TO_THE_32 = 2 ** 32;
const WARM_UP_ROUNDS = 12;

/** The one seeded, serialisable generator: SFC32, with 128 bits of state. */
export class Rng implements Random {
  private a = 0;
  private b = 0;
  private c = 0;
  private counter = 0;

  constructor(state: Readonly<RngState>) {
    this.a = state[0] | 0;
    this.b = state[1] | 0;
    this.c = state[2] | 0;
    this.counter = state[3] | 0;
  }

  /** A generator for up to three 32-bit numbers, such as a seed, a pairing and a battle's index. */
  static seeded(seed: number, stream = 0, index = 0): Rng {
    const rng = new Rng([seed, stream, index, 1]);
    // Neighbouring seeds start almost alike, and have diverged after these rounds.
    for (let round = 0; round < WARM_UP_ROUNDS; round++) rng.next();
    return rng;
  }

  /** A uniform unsigned 32-bit integer. */
  next(): number {
    return this.step() >>> 0;
  }

  /** Signed, because V8 boxes an unsigned result of 2³¹ or more whenever it does not inline the call. */
  private step(): number {
    const result = (this.a + this.b + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + result) | 0;
    return result;
  }

  /** Exact for powers of two; otherwise off by less than `bound` in 2³². */
  below(bound: number): number {
    return (((this.step() >>> 0) / TWO_TO_THE_32) * bound) | 0;
  }

  /** Takes on another generator's state without allocating. */
  copyFrom(other: Rng): void {
    this.a = other.a;
    this.b = other.b;
    this.c = other.c;
    this.counter = other.counter;
  }

  toJSON(): RngState {
    return [this.a, this.b, this.c, this.counter];
  }
}

/** A uniform integer from `low` to `high`, both included. */
export function between(random: Random, low: number, high: number): number {
  return low + random.below(high - low + 1);
}

/** True `numerator` times in `denominator`. */
export function chance(random: Random, numerator: number, denominator: number): boolean {
  return random.below(denominator) < numerator;
}

export function pick<T>(random: Random, items: readonly T[]): T {
  if (items.length === 0) throw new RangeError('There is nothing to pick from.');
  return items[random.below(items.length)] as T;
}

/** Picks an item in proportion to its whole-number weight. */
export function pickWeighted<T>(random: Random, items: readonly T[], weightOf: (item: T) => number): T {
  let roll = random.below(items.reduce((total, item) => total + weightOf(item), 0));
  for (const item of items) {
    roll -= weightOf(item);
    if (roll < 0) return item;
  }
  throw new RangeError('There is nothing with any weight to pick from.');
}

/** `count` different items in random order; all of them, shuffled, by default. */
export function sample<T>(random: Random, items: readonly T[], count = items.length): T[] {
  const remaining = [...items];
  const drawn: T[] = [];
  while (drawn.length < count && remaining.length > 0) {
    drawn.push(...remaining.splice(random.below(remaining.length), 1));
  }
  return drawn;
}
