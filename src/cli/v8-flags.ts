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
 * Leaves room for the embedded database, at the price of more frequent collections. Node 24 lets the young heap reach
 * 128 MB. A running process can't shrink it, but can stop its growth, so call this before the bot's code is loaded.
 * Node 20 lets it grow again once a thread has started, but only to 32 MB.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=25');
  setFlagsFromString('--semi-space-growth-factor=1');
}
