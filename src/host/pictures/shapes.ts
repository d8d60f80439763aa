/** Some SVG markup. */
export type Svg = string;

/** What is false or missing is left out, so that a part can be written as `isShown && shape`. */
export type Part = Svg | false | undefined | readonly Part[];

export interface Outline {
  colour: string;
  width: number;
}

export function join(...parts: Part[]): Svg {
  return parts.map((part) => (typeof part === 'object' ? join(...part) : part || '')).join('');
}

/** A whole picture. */
export function svg(width: number, height: number, ...parts: Part[]): Svg {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${join(parts)}</svg>`;
}

function paint(fill: string, outline?: Outline): string {
  if (!outline) return `fill="${fill}"`;
  return `fill="${fill}" stroke="${outline.colour}" stroke-width="${outline.width}" stroke-linejoin="round" stroke-linecap="round"`;
}

export function box(
  x: number,
  y: number,
  width: number,
  height: number,
  fill: string,
  radius = 0,
  outline?: Outline,
): Svg {
  if (width <= 0) return '';
  const corner = Math.min(radius, width / 2, height / 2);
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${corner}" ${paint(fill, outline)}/>`;
}

export function oval(x: number, y: number, radiusX: number, radiusY: number, fill: string, outline?: Outline): Svg {
  return `<ellipse cx="${x}" cy="${y}" rx="${radiusX}" ry="${radiusY}" ${paint(fill, outline)}/>`;
}

export function circle(x: number, y: number, radius: number, fill: string, outline?: Outline): Svg {
  return oval(x, y, radius, radius, fill, outline);
}

export function path(data: string, fill: string, outline?: Outline): Svg {
  return `<path d="${data}" ${paint(fill, outline)}/>`;
}

export function line(data: string, colour: string, width = 1.3): Svg {
  return path(data, 'none', { colour, width });
}

export interface Placement {
  x?: number;
  y?: number;
  scale?: number;
  /** Degrees, clockwise. */
  turn?: number;
  /** A further scale of the height alone. */
  squash?: number;
  isMirrored?: boolean;
}

/** Moves parts that are drawn about the origin. */
export function place({ x = 0, y = 0, scale = 1, turn = 0, squash = 1, isMirrored }: Placement, ...parts: Part[]): Svg {
  const transform = `translate(${x} ${y}) rotate(${turn}) scale(${isMirrored ? -scale : scale} ${scale * squash})`;
  return `<g transform="${transform}">${join(parts)}</g>`;
}

/** A star with four points, each `size` from its middle. */
export function sparkle(x: number, y: number, size: number, fill: string): Svg {
  return place({ x, y, scale: size / 10 }, path('M0-10Q2-2 10 0Q2 2 0 10Q-2 2-10 0Q-2-2 0-10Z', fill));
}

export function faded(opacity: number, ...parts: Part[]): Svg {
  return `<g opacity="${opacity}">${join(parts)}</g>`;
}

export interface BarLook {
  fill: string;
  track: string;
}

/** A bar with round ends, filled to a share from 0 to 1. Any share above 0 can be seen. */
export function bar(x: number, y: number, width: number, height: number, share: number, look: BarLook): Svg {
  const filled = (part: number, colour: string): Svg =>
    box(x, y, part > 0 ? Math.max(height / 2, Math.min(1, part) * width) : 0, height, colour, height / 2);
  return filled(1, look.track) + filled(share, look.fill);
}
