import { setFlagsFromString } from 'node:v8';

/** V8's defaults spend memory freely for speed, and the bot has to fit a 1 GB host. */
export function favourSmallMemory(): void {
  // V8 recompiles WebAssembly that has run for a while. On Postgres's huge functions, that takes Node 24 over 500 MB,
  // and makes a click hardly any quicker.
  setFlagsFromString('--no-wasm-dynamic-tiering');
  setFlagsFromString('--no-wasm-tier-up');
  // Under steady play, the heap would grow to four times what is in use before each collection.
  setFlagsFromString('--heap-growing-percent=40');
}
