// A flower is hundreds of shapes, and little changes from one turn to the next. So each part of a fight's picture is
// drawn once and kept as pixels, and a turn only lays those on top of one another.
import { LRUCache } from 'lru-cache';
import { render } from '../../../host/pictures/painter.ts';
import { type Part, place, svg } from '../../../host/pictures/shapes.ts';

/** Four bytes a pixel, with the colour already multiplied by the alpha. */
interface Raster {
  width: number;
  height: number;
  pixels: Uint8Array;
}

/** A rectangle about a drawing's origin that holds all of it. */
type Bounds = [left: number, top: number, width: number, height: number];

/** A drawing, and where its origin goes. */
export interface Stamp {
  key: string;
  x: number;
  y: number;
  bounds: Bounds;
  draw: () => Part;
  /** The share of its width that is shown, from the left, as for a bar. */
  shown?: number;
}

/** Pixels for each unit of a drawing. */
const SCALE = 1.1;
const CACHE_BYTES = 12 * 2 ** 20;

const drawn = new LRUCache<string, Raster>({ maxSize: CACHE_BYTES, sizeCalculation: ({ pixels }) => pixels.length });
let kindsOfStamp = 0;

/** `draw` must depend on nothing but its arguments, which must be JSON. */
export function defineStamp<Look extends unknown[]>(
  bounds: Bounds,
  draw: (...look: Look) => Part,
): (x: number, y: number, ...look: Look) => Stamp {
  const kind = kindsOfStamp++;
  return (x, y, ...look) => ({ key: kind + JSON.stringify(look), x, y, bounds, draw: () => draw(...look) });
}

/** The backdrop, with each stamp on top of those before it. */
export async function compose(backdrop: Stamp, stamps: readonly Stamp[]): Promise<Raster> {
  const ground = await rasterOf(backdrop);
  const canvas = { ...ground, pixels: new Uint8Array(ground.pixels) };
  for (const stamp of stamps) {
    const {
      x,
      y,
      bounds: [left, top],
      shown = 1,
    } = stamp;
    overlay(canvas, await rasterOf(stamp), inPixels(x) + inPixels(left), inPixels(y) + inPixels(top), shown);
  }
  return canvas;
}

const inPixels = (units: number): number => Math.round(units * SCALE);

async function rasterOf({ key, bounds: [left, top, ...size], draw }: Stamp): Promise<Raster> {
  const known = drawn.get(key);
  if (known) return known;
  const drawing = place({ x: -inPixels(left), y: -inPixels(top), scale: SCALE }, draw());
  const { width, height, pixels } = await render(svg(inPixels(size[0]), inPixels(size[1]), drawing));
  const raster = { width, height, pixels };
  drawn.set(key, raster);
  return raster;
}

function overlay(canvas: Raster, { width, height, pixels }: Raster, left: number, top: number, shown: number): void {
  const under = canvas.pixels;
  const right = Math.min(Math.ceil(width * shown), canvas.width - left);
  const bottom = Math.min(height, canvas.height - top);
  for (let y = Math.max(0, -top); y < bottom; y++) {
    for (let x = Math.max(0, -left); x < right; x++) {
      const from = (y * width + x) * 4;
      const showsThrough = 255 - pixels[from + 3]!;
      if (showsThrough === 255) continue;
      const to = ((y + top) * canvas.width + x + left) * 4;
      under[to] = pixels[from]! + ((under[to]! * showsThrough) >> 8);
      under[to + 1] = pixels[from + 1]! + ((under[to + 1]! * showsThrough) >> 8);
      under[to + 2] = pixels[from + 2]! + ((under[to + 2]! * showsThrough) >> 8);
    }
  }
}
