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

export function svg(width: number, height: number, shapes: readonly string[]): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes.join('')}</svg>`;
}
