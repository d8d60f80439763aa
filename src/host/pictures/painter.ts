// Worker threads load this file, so it imports nothing heavy until it draws.
import type { RenderedImage } from '@resvg/resvg-js';
import type { Task, TaskFile } from '../workers/task.ts';
import { palettePng } from './palette-png.ts';

/** Where every painter is, so that the thread can load them before they are needed. */
export const PAINTERS: TaskFile[] = [];

/**
 * A task that turns a scene into a PNG, by way of SVG. `file` is `import.meta.url`, and that file must export the
 * result. `name` is also the picture's file name. Write with `text.ts`: a `<text>` element has no font here.
 * `isFlat` promises a picture with no broad gradient and nothing see-through, which makes a file of half the size.
 */
export function definePainter<Scene>(
  file: string,
  name: string,
  toSvg: (scene: Scene) => string,
  { isFlat = false } = {},
): Task<Scene, Uint8Array> {
  const encode = isFlat ? toFlatPng : toPng;
  return pictureTask(file, name, (scene) => encode(toSvg(scene)));
}

export function pictureTask<Scene>(
  file: string,
  name: string,
  run: (scene: Scene) => Promise<Uint8Array>,
): Task<Scene, Uint8Array> {
  PAINTERS.push({ file, lane: 'picture' });
  return { file, name, lane: 'picture', run };
}

export async function render(svg: string): Promise<RenderedImage> {
  const { Resvg } = await import('@resvg/resvg-js');
  return new Resvg(svg, { font: { loadSystemFonts: false } }).render();
}

export async function toPng(svg: string): Promise<Uint8Array> {
  return new Uint8Array((await render(svg)).asPng());
}

async function toFlatPng(svg: string): Promise<Uint8Array> {
  const { pixels, width, height } = await render(svg);
  return palettePng(pixels, width, height);
}
