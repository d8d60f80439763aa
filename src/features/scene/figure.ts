import { speciesById, type SpeciesId } from '../../engines/dex/index.ts';
import { circle, hex, type Svg } from '../../host/pictures/shapes.ts';
import type { WithSprites } from '../../host/pictures/sprite.ts';
import { lookOf } from '../pokemon/index.ts';

export interface FigureSpot {
  /** The middle of its feet. */
  x: number;
  y: number;
  /** The side of the square that it fits in. */
  size: number;
  facing?: 'left' | 'right';
}

/** A species' sprite, or its token if the host has none. List the species in `pictureOf`, and pass the scene on. */
export function figure(species: SpeciesId, { x, y, size }: FigureSpot, _scene: WithSprites): Svg {
  return circle(x, y - size / 2, size / 2, hex(lookOf(speciesById(species).types).colour));
}
