import { render } from '../../src/host/pictures/painter.ts';
import { place, svg } from '../../src/host/pictures/shapes.ts';

/** The same picture as one SVG. */
export function drawnWhole(stamps) {
  const [, , width, height] = stamps[0].bounds;
  return svg(
    width,
    height,
    stamps.map((stamp) => stamp && place({ x: stamp.x, y: stamp.y }, stamp.draw())),
  );
}

/** A PNG's RGBA bytes. */
export async function decode(png) {
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  const image = `<image width="${width}" height="${height}" image-rendering="optimizeSpeed" href="data:image/png;base64,${png.toString('base64')}"/>`;
  return (await render(svg(width, height, image))).pixels;
}
