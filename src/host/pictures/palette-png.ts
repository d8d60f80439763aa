// The renderer's own PNG of a battle is twice the size and takes twice as long. Flat art loses nothing in 256 colours.
import { crc32, deflateSync } from 'node:zlib';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const MOST_COLOURS = 256;
/** A colour joins the palette if its pixels, times its squared distance from the nearest one there, come to this. */
const WORTH_A_PLACE = 6000;
/** A squared distance that the eye misses in a few pixels, so the search can stop there. */
const UNNOTICED = 300;
const BINS = 2 ** 15;

/** Colours that agree in the top five bits of each channel share a bin. A pixel is `0xAABBGGRR`. */
const binOf = (pixel: number): number => ((pixel >> 3) & 0x1f) | ((pixel >> 6) & 0x3e0) | ((pixel >> 9) & 0x7c00);

/** Calls `visit` for each stretch of equal pixels. */
function forEachRun(pixels: Int32Array, visit: (pixel: number, start: number, end: number) => void): void {
  for (let start = 0, end = 0; start < pixels.length; start = end) {
    const pixel = pixels[start]!;
    while (end < pixels.length && pixels[end] === pixel) end++;
    visit(pixel, start, end);
  }
}

/** The palette's bytes, and the place in it of each bin. The commonest colours are served first. */
function choosePalette(pixels: Int32Array): { palette: Uint8Array; places: Uint8Array } {
  const [counts, longestRuns, colours] = [new Int32Array(BINS), new Int32Array(BINS), new Int32Array(BINS)];
  const used: number[] = [];
  forEachRun(pixels, (pixel, start, end) => {
    const bin = binOf(pixel);
    if (counts[bin] === 0) used.push(bin);
    counts[bin]! += end - start;
    if (end - start <= longestRuns[bin]!) return;
    longestRuns[bin] = end - start;
    colours[bin] = pixel;
  });

  const [palette, places] = [new Uint8Array(3 * MOST_COLOURS), new Uint8Array(BINS)];
  let size = 0;
  for (const bin of used.toSorted((a, b) => counts[b]! - counts[a]!)) {
    const red = colours[bin]! & 0xff;
    const green = (colours[bin]! >> 8) & 0xff;
    const blue = (colours[bin]! >> 16) & 0xff;
    const nearEnough = Math.min(UNNOTICED, WORTH_A_PLACE / counts[bin]! - 1);
    let least = 2 ** 20;
    for (let at = 0; at < 3 * size && least > nearEnough; at += 3) {
      const redOff = palette[at]! - red;
      const greenOff = palette[at + 1]! - green;
      const blueOff = palette[at + 2]! - blue;
      const distance = redOff * redOff + greenOff * greenOff + blueOff * blueOff;
      if (distance >= least) continue;
      least = distance;
      places[bin] = at / 3;
    }
    if (size < MOST_COLOURS && least * counts[bin]! >= WORTH_A_PLACE) {
      palette.set([red, green, blue], 3 * size);
      places[bin] = size++;
    }
  }
  return { palette: palette.subarray(0, 3 * size), places };
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(name: string, ...data: Uint8Array[]): Buffer {
  const body = Buffer.concat([Buffer.from(name), ...data]);
  return Buffer.concat([uint32(body.length - 4), body, uint32(crc32(body))]);
}

/** An opaque PNG of at most 256 colours, from rows of RGBA bytes. */
export function palettePng(rgba: Uint8Array, width: number, height: number): Uint8Array {
  const pixels = new Int32Array(rgba.buffer, rgba.byteOffset, width * height);
  const { palette, places } = choosePalette(pixels);
  // Each row starts with a 0, for "not filtered".
  const rows = new Uint8Array((width + 1) * height);
  for (let y = 0, from = 0, to = 1; y < height; y++, to++) {
    for (let x = 0; x < width; x++) rows[to++] = places[binOf(pixels[from++]!)]!;
  }
  const eightBitsIndexed = Uint8Array.of(8, 3, 0, 0, 0);
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', uint32(width), uint32(height), eightBitsIndexed),
    chunk('PLTE', palette),
    chunk('IDAT', deflateSync(rows, { level: 1 })),
    chunk('IEND'),
  ]);
}
