export const INK = '#252a3d';
export const WHITE = '#ffffff';
export const GOLD = '#ffd23f';
export const SHADOW = '#252a3d38';

/** `#rrggbb` for an embed's colour. */
export function hex(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

/** A colour that is `share` of the way from one `#rrggbb` to another. */
export function mix(from: string, to: string, share: number): string {
  const channel = (colour: string, at: number): number => Number.parseInt(colour.slice(at, at + 2), 16);
  const blend = (at: number): number => Math.round(channel(from, at) * (1 - share) + channel(to, at) * share);
  return hex((blend(1) << 16) | (blend(3) << 8) | blend(5));
}

/** Green above half, yellow above a fifth, then red. */
export function healthColour(share: number): string {
  if (share > 0.5) return '#3ecf6a';
  return share > 0.2 ? '#f7c52d' : '#f0483e';
}
