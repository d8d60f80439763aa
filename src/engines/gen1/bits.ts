// Small sets of choices or slots, kept as the bits of one integer so that a turn allocates nothing.
import type { Random } from '../rng.ts';

export function includes(set: number, member: number): boolean {
  return (set & (1 << member)) !== 0;
}

export function firstOf(set: number): number {
  return 31 - Math.clz32(set & -set);
}

export function withoutFirst(set: number): number {
  return set & (set - 1);
}

/** A popcount of up to 16 bits. It has no loop, whose last branch the CPU would mispredict. */
export function sizeOf(set: number): number {
  const pairs = set - ((set >> 1) & 0x5555);
  const fours = (pairs & 0x3333) + ((pairs >> 2) & 0x3333);
  const eights = (fours + (fours >> 4)) & 0x0f0f;
  return (eights + (eights >> 8)) & 0x1f;
}

export function anyOf(random: Random, set: number): number {
  let rest = set;
  for (let toPass = random.below(sizeOf(set)); toPass > 0; toPass--) rest = withoutFirst(rest);
  return firstOf(rest);
}
