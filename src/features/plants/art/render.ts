import { Resvg } from '@resvg/resvg-js';
import { drawScene, type Scene } from './scenes.ts';

/** Runs on the picture thread, which is the only one that loads the art and resvg. */
export function renderScene(scene: Scene): Uint8Array {
  const png = new Resvg(drawScene(scene), { font: { loadSystemFonts: false } }).render().asPng();
  return new Uint8Array(png);
}
