// Times `tallgrass tournament` as a whole process, as a user would run it. Exits 1 if a target is missed.
// Usage: npm run bench:tournament. The targets are for two otherwise idle cores; CPU seconds show how much was waiting.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { fileURLToPath } from 'node:url';

const MAIN = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const MOST_MEGABYTES = 400;

/** Makes the child report on its fourth stream what it used, its threads included. */
const REPORTER = `data:text/javascript,${encodeURIComponent(`
  import { writeSync } from 'node:fs';
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));
`)}`;

const CASES = [
  { flags: '--rules power --data gen1', runs: 5, mostSeconds: 1 },
  { flags: '--rules power --data modern', runs: 5, mostSeconds: 1 },
  { flags: '--rules full --battles 100 --workers 2', runs: 1, mostSeconds: 30 },
  { flags: '--rules full --battles 100 --workers 1', runs: 1, mostSeconds: Infinity },
];

function measure(flags: string): { seconds: number; cpuSeconds: number; megabytes: number; result: string } {
  const args = ['--import', REPORTER, MAIN, 'tournament', '--seed', '1', '--json', ...flags.split(' ')];
  const startedAt = performance.now();
  const { status, output } = spawnSync(process.execPath, args, { stdio: ['ignore', 'pipe', 'pipe', 'pipe'] });
  const seconds = (performance.now() - startedAt) / 1000;
  if (status !== 0) throw new Error(`tournament ${flags} failed: ${String(output[2])}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(String(output[3])) as NodeJS.ResourceUsage;
  const result = createHash('sha256').update(output[1]!).digest('hex').slice(0, 8);
  return { seconds, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: (maxRSS * 1024) / 1e6, result };
}

console.log(
  `Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`,
);
const misses: string[] = [];
const fullResults = new Set<string>();
for (const { flags, runs, mostSeconds } of CASES) {
  const byTime = Array.from({ length: runs }, () => measure(flags)).sort((a, b) => a.seconds - b.seconds);
  const { seconds, cpuSeconds, megabytes, result } = byTime[runs >> 1]!;
  console.log(
    `${flags.padEnd(40)}${seconds.toFixed(2).padStart(7)} s${cpuSeconds.toFixed(2).padStart(7)} CPU s${megabytes.toFixed(0).padStart(5)} MB  result ${result}`,
  );
  if (seconds >= mostSeconds) misses.push(`${flags} took ${mostSeconds} s or more`);
  if (megabytes >= MOST_MEGABYTES) misses.push(`${flags} took ${MOST_MEGABYTES} MB or more`);
  if (flags.includes('full')) fullResults.add(result);
}
if (fullResults.size > 1) misses.push('the result depends on the number of workers');
for (const miss of misses) console.log(`Missed: ${miss}`);
process.exitCode = misses.length > 0 ? 1 : 0;
