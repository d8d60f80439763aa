import { setFlagsFromString } from 'node:v8';

/** V8's defaults spend memory freely for speed, and the bot has to fit a 1 GB host. */
export function favourSmallMemory(): void {
  // V8 recompiles WebAssembly that has run for a while, and Prisma's and Postgres's huge functions take it tens of
  // megabytes that the process keeps. A far higher threshold leaves that to the loops that are really hot.
  setFlagsFromString('--wasm-tiering-budget=200000000');
  // Under steady play, the heap would grow to four times what is in use before each collection.
  setFlagsFromString('--heap-growing-percent=40');
}
