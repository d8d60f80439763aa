import { LRUCache } from 'lru-cache';
import type { Scene } from './scenes.ts';

const CACHE_BYTES = 16 * 1024 * 1024;

const cache = new LRUCache<string, Buffer, { scene: Scene }>({
  maxSize: CACHE_BYTES,
  sizeCalculation: (png) => png.length,
  ignoreFetchAbort: true,
  fetchMethod: async (_key, _stale, { context }) => {
    // Loaded on first use, so a bot whose members never open Plants does not pay for them.
    const [{ renderAsync }, { drawScene }] = await Promise.all([import('@resvg/resvg-js'), import('./scenes.ts')]);
    return (await renderAsync(drawScene(context.scene), { font: { loadSystemFonts: false } })).asPng();
  },
});

/** A PNG, drawn off the main thread. Requests for the same scene share one drawing. */
export function picture(scene: Scene): Promise<Buffer> {
  return cache.forceFetch(JSON.stringify(scene), { context: { scene } });
}
