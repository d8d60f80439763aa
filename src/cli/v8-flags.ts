// V8's defaults spend memory freely for speed, and the bot has to fit a 1 GB host. The flags are set here, not on the
// command line, so that they hold however Tallgrass is launched.
import { setFlagsFromString } from 'node:v8';

export function limitMemory(): void {
  // V8 recompiles WebAssembly that has run for a while. On Postgres's huge functions, that takes Node 24 over 500 MB,
  // and makes a click hardly any quicker.
  setFlagsFromString('--no-wasm-dynamic-tiering');
  setFlagsFromString('--no-wasm-tier-up');
  // Under steady play, the heap would grow to four times what is in use before each collection.
  setFlagsFromString('--heap-growing-percent=40');
}

/**
 * Node 24 lets the young heap reach 128 MB, which leaves too little for the embedded database. A running process can't
 * lower that limit, but it can stop the growth, at the price of more frequent collections.
 */
export function stopYoungHeapGrowth(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
}
