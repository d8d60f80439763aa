import { LRUCache } from 'lru-cache';
import type { Workers } from '../../../host/workers.ts';
import type { Scene } from './scenes.ts';

const CACHE_BYTES = 16 * 1024 * 1024;
const RENDER = { file: 'features/plants/art/render.js', name: 'renderScene' };

const cache = new LRUCache<string, Uint8Array, { scene: Scene; workers: Workers }>({
  maxSize: CACHE_BYTES,
  sizeCalculation: (png) => png.length,
  ignoreFetchAbort: true,
  fetchMethod: (_key, _stale, { context }) => context.workers.run('picture', RENDER, context.scene),
});

/** A PNG. Requests for the same scene share one drawing, and no drawing holds up anyone's click. */
export function picture(workers: Workers, scene: Scene): Promise<Uint8Array> {
  return cache.forceFetch(JSON.stringify(scene), { context: { scene, workers } });
}
