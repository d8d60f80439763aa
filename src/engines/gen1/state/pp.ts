/**
 * The PP of up to four moves in one small integer. Each has six bits, as on the cartridge,
 * so a move that is forced at 0 PP wraps round to 63.
 */
export type PackedPp = number;

const BITS = 6;
export const MAX_PP = 2 ** BITS - 1;

export function ppIn(pp: PackedPp, slot: number): number {
  return (pp >> (slot * BITS)) & MAX_PP;
}

/** A bit for each slot that has PP left. */
export function slotsWithPp(pp: PackedPp): number {
  return (ppIn(pp, 0) > 0 ? 1 : 0) | (ppIn(pp, 1) > 0 ? 2 : 0) | (ppIn(pp, 2) > 0 ? 4 : 0) | (ppIn(pp, 3) > 0 ? 8 : 0);
}

export function addPp(pp: PackedPp, slot: number, change: number): PackedPp {
  const shift = slot * BITS;
  return (pp & ~(MAX_PP << shift)) | (((ppIn(pp, slot) + change) & MAX_PP) << shift);
}

export function packPp(values: readonly number[]): PackedPp {
  return values.reduce((pp, value, slot) => addPp(pp, slot, value), 0);
}

export function unpackPp(pp: PackedPp, count: number): number[] {
  return Array.from({ length: count }, (_, slot) => ppIn(pp, slot));
}
