// Worker threads load this file, so it imports nothing heavy until it draws.
import type { RenderedImage } from '@resvg/resvg-js';
import type { Task } from '../workers/task.ts';

/**
 * A task that turns a scene into a PNG, by way of SVG. `file` is `import.meta.url`, and that file must export the
 * result. `name` is also the picture's file name. Write with `text.ts`: a `<text>` element has no font here.
 */
export function definePainter<Scene>(
  file: string,
  name: string,
  toSvg: (scene: Scene) => string,
): Task<Scene, Uint8Array> {
  return { file, name, lane: 'picture', run: (scene) => toPng(toSvg(scene)) };
}

export async function render(svg: string): Promise<RenderedImage> {
  const { Resvg } = await import('@resvg/resvg-js');
  return new Resvg(svg, { font: { loadSystemFonts: false } }).render();
}

export async function toPng(svg: string): Promise<Uint8Array> {
  return new Uint8Array((await render(svg)).asPng());
}
