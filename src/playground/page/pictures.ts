import { state, update } from './store.ts';

const hasLoaded = new Map<string, boolean>();

/** The address of a picture once it has loaded, so that one which can't load leaves no trace. */
export function loaded(url: string | null | undefined): string | undefined {
  if (!url) return undefined;
  if (!hasLoaded.has(url)) {
    hasLoaded.set(url, false);
    state.pending++;
    const image = Object.assign(new Image(), { src: url });
    image.onload = image.onerror = () => {
      hasLoaded.set(url, image.naturalWidth > 0);
      update({ pending: state.pending - 1 });
    };
  }
  return hasLoaded.get(url) ? url : undefined;
}

const AVATAR_COLORS = ['#c2410c', '#3b8f4f', '#7c3aed', '#0e7490'];

/** The library's own avatars are on Discord's servers. */
export function avatar(name: string): string {
  const initial = /\w/.exec(name)?.[0] ?? '?';
  const color = AVATAR_COLORS[name.length % AVATAR_COLORS.length];
  const text = `<text x="20" y="27" font-size="20" font-family="sans-serif" text-anchor="middle" fill="#fff">${initial}</text>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40"><path d="M0 0h40v40H0z" fill="${color}"/>${text}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export function hexColor(color: number | null | undefined): string | undefined {
  return color ? `#${color.toString(16).padStart(6, '0')}` : undefined;
}
