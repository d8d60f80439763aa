import type { Outline } from '../petals.ts';
import type { Svg } from '../shapes.ts';

export interface Flower {
  /** About 50 in radius. Its stem comes from below and ends at the origin. */
  bloom: Svg;
  /** For the blooms that later stages add, where they differ from the first. */
  sideBloom?: Svg;
  /** The colour of its bud. */
  colour: string;
  /** `blade` leaves rise from the ground, and a `pad` lies on water; the others grow from the stem. */
  leaf: Outline | 'blade' | 'pad';
  green?: string;
  stem?: 'woody' | 'thorny' | 'twining';
}
