import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

/** As large as Node 20 lets it grow. */
const LARGEST_YOUNG_HEAP = 32 * 2 ** 20;
const WATCH_EVERY_MS = 200;

/** V8's defaults spend memory freely for speed, and the bot has to fit a 1 GB host. */
export function favourSmallMemory(): void {
  // V8 recompiles WebAssembly that has run for a while. On Postgres's huge functions, that takes Node 24 over 500 MB,
  // and makes a click hardly any quicker.
  setFlagsFromString('--no-wasm-dynamic-tiering');
  setFlagsFromString('--no-wasm-tier-up');
  // Under steady play, the heap would grow to four times what is in use before each collection.
  setFlagsFromString('--heap-growing-percent=40');
  capYoungHeap();
}

/** Node 24 lets the young heap reach 128 MB. Its limit can't be set once a process has started, but its growth can. */
function capYoungHeap(): void {
  let wasFull = false;
  setInterval(() => {
    const young = getHeapSpaceStatistics().find(({ space_name: name }) => name === 'new_space');
    const isFull = (young?.space_size ?? 0) >= LARGEST_YOUNG_HEAP;
    if (isFull !== wasFull) setFlagsFromString(`--semi-space-growth-factor=${isFull ? 1 : 2}`);
    wasFull = isFull;
  }, WATCH_EVERY_MS).unref();
}
