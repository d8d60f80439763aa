// A scene is hundreds of shapes, and little changes from one turn to the next. So each part of it is drawn once and
// kept as pixels, and a turn only lays those on top of one another.
import { LRUCache } from 'lru-cache';
import type { Task } from '../workers/task.ts';
import { pictureTask, render } from './painter.ts';
import { palettePng } from './palette-png.ts';
import { type Part, place, svg } from './shapes.ts';

/** A rectangle about a drawing's origin that holds all of it. */
export type Bounds = [left: number, top: number, width: number, height: number];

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

/** The backdrop, whose bounds are the picture's, and then what lies on it. What is false or missing is left out. */
export type Stamps = [backdrop: Stamp, ...others: (Stamp | false | undefined)[]];

/** A pixel is `0xAABBGGRR`, with the colour already multiplied by the alpha. */
interface Canvas {
  width: number;
  height: number;
  pixels: Int32Array;
}

/** The x, y, length and pixel of each visible stretch of equal pixels in a row. Flat art has few of them. */
type Runs = Int32Array;

const CACHE_BYTES = 12 * 2 ** 20;

const drawn = new LRUCache<string, Runs>({
  maxSize: CACHE_BYTES,
  sizeCalculation: (runs, key) => runs.byteLength + key.length,
});
let kindsOfStamp = 0;

/** `draw` must depend on nothing but its arguments, which must be JSON. */
export function defineStamp<Look extends unknown[]>(
  bounds: Bounds,
  draw: (...look: Look) => Part,
): (x: number, y: number, ...look: Look) => Stamp {
  const kind = kindsOfStamp++;
  return (x, y, ...look) => ({ key: kind + JSON.stringify(look), x, y, bounds, draw: () => draw(...look) });
}

/** As `definePainter`, for a flat picture that is drawn turn after turn. `scale` is the pixels in a unit of a drawing. */
export function defineStampPainter<Scene>(
  file: string,
  name: string,
  toStamps: (scene: Scene) => Stamps,
  { scale = 1 } = {},
): Task<Scene, Uint8Array> {
  return pictureTask(file, name, async (scene) => {
    const { pixels, width, height } = await compose(toStamps(scene), scale);
    return palettePng(new Uint8Array(pixels.buffer), width, height);
  });
}

export async function compose(stamps: Stamps, scale = 1): Promise<Canvas> {
  const inPixels = (units: number): number => Math.round(units * scale);
  const [width, height] = [inPixels(stamps[0].bounds[2]), inPixels(stamps[0].bounds[3])];
  const canvas = { width, height, pixels: new Int32Array(width * height) };
  for (const stamp of stamps) {
    if (!stamp) continue;
    const { key, x, y, bounds, draw, shown = 1 } = stamp;
    const [left, top, across, down] = bounds.map(inPixels) as Bounds;
    let runs = drawn.get(key);
    if (!runs) {
      runs = await runsOf(svg(across, down, place({ x: -left, y: -top, scale }, draw())));
      drawn.set(key, runs);
    }
    overlay(canvas, runs, inPixels(x) + left, inPixels(y) + top, Math.ceil(across * shown));
  }
  return canvas;
}

async function runsOf(drawing: string): Promise<Runs> {
  const { pixels: bytes, width, height } = await render(drawing);
  const pixels = new Int32Array(bytes.buffer, bytes.byteOffset, width * height);
  const runs: number[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0, end = 0; x < width; x = end) {
      const pixel = pixels[y * width + x]!;
      while (end < width && pixels[y * width + end] === pixel) end++;
      if (pixel !== 0) runs.push(x, y, end - x, pixel);
    }
  }
  return new Int32Array(runs);
}

function overlay({ pixels, width, height }: Canvas, runs: Runs, left: number, top: number, shownWidth: number): void {
  const right = Math.min(width, left + shownWidth);
  for (let at = 0; at < runs.length; at += 4) {
    const x = left + runs[at]!;
    const y = top + runs[at + 1]!;
    if (y < 0 || y >= height) continue;
    const end = y * width + Math.min(right, x + runs[at + 2]!);
    const pixel = runs[at + 3]!;
    const showsThrough = 255 - (pixel >>> 24);
    for (let to = y * width + Math.max(0, x); to < end; to++) {
      pixels[to] = showsThrough === 0 ? pixel : pixel + dimmed(pixels[to]!, showsThrough);
    }
  }
}

/** Each channel times `share` 256ths. Two channels are multiplied at a time, with a byte between them to spill into. */
function dimmed(pixel: number, share: number): number {
  const redAndBlue = (Math.imul(pixel & 0xff_00_ff, share) >>> 8) & 0xff_00_ff;
  const greenAndAlpha = Math.imul((pixel >>> 8) & 0xff_00_ff, share) & 0xff_00_ff_00;
  return redAndBlue | greenAndAlpha;
}
