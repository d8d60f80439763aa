import { fileURLToPath } from 'node:url';

/** Shipped with the package, since a slim image has no fonts. It has ♀ and ♂. */
const FONT = fileURLToPath(
  new URL('assets/fonts/LiberationSans-Regular.ttf', import.meta.resolve('tallgrass/package.json')),
);

interface TextLook {
  size: number;
  fill: string;
  anchor?: 'start' | 'middle' | 'end';
  /** Reads upwards. */
  upright?: boolean;
}

/** Text whose middle is at height `y`. It is never a member's, and is not escaped. */
export function label(text: string, x: number, y: number, { size, fill, anchor = 'start', upright }: TextLook): string {
  const place = `translate(${x} ${y})${upright ? ' rotate(-90)' : ''}`;
  return `<text transform="${place}" y="${size * 0.35}" font-size="${size}" fill="${fill}" text-anchor="${anchor}">${text}</text>`;
}

export function box(x: number, y: number, width: number, height: number, fill: string, radius = 0): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;
}

/** Draws off the main thread. */
export async function toPng(width: number, height: number, shapes: readonly string[]): Promise<Buffer> {
  const { renderAsync } = await import('@resvg/resvg-js');
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes.join('')}</svg>`;
  const font = { loadSystemFonts: false, fontFiles: [FONT], defaultFontFamily: 'Liberation Sans' };
  return (await renderAsync(svg, { font })).asPng();
}
