// Worker threads load this file, so it imports nothing heavy until it draws.
import { fileURLToPath } from 'node:url';
import type { Task } from '../workers/task.ts';

/** Shipped with the package, since a slim image has no fonts. It has ♀ and ♂. */
const FONT = fileURLToPath(
  new URL('assets/fonts/LiberationSans-Regular.ttf', import.meta.resolve('tallgrass/package.json')),
);

/**
 * A task that turns a scene into a PNG, by way of SVG. `file` is `import.meta.url`, and that file must export the
 * result. `name` is also the picture's file name.
 */
export function definePainter<Scene>(
  file: string,
  name: string,
  toSvg: (scene: Scene) => string,
): Task<Scene, Uint8Array> {
  return { file, name, lane: 'picture', run: (scene) => toPng(toSvg(scene)) };
}

export async function toPng(svg: string): Promise<Uint8Array> {
  const { Resvg } = await import('@resvg/resvg-js');
  // The font is read afresh for each picture, which one without text need not pay for.
  const fontFiles = svg.includes('<text') ? [FONT] : [];
  const font = { loadSystemFonts: false, fontFiles, defaultFontFamily: 'Liberation Sans' };
  return new Uint8Array(new Resvg(svg, { font }).render().asPng());
}
