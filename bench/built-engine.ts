// The benchmarks measure what ships, so they load the build and take only their types from the source.
export const loadBuilt = (path: string) => import(new URL(`../dist/engines/${path}`, import.meta.url).href);

export const gen1: typeof import('../src/engines/gen1/index.ts') = await loadBuilt('gen1/index.js');
export const { Rng }: typeof import('../src/engines/rng.ts') = await loadBuilt('rng.js');

/** Unlike the clock, this is not stretched by other work on the machine. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
