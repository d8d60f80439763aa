// Times `tallgrass tournament` as a whole process, as a user would run it.
// The targets are for two otherwise idle cores; on a busy machine, read the CPU time instead.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { Command } from 'commander';
import { TALLGRASS_SCRIPT } from '../harness/bot-process.ts';
import { positiveInteger } from '../harness/options.ts';
import { report } from './report.ts';

const MOST_MEGABYTES = 400;

/** Makes the child write its CPU time and memory, threads included, to file descriptor 3 as it exits. */
const REPORTER = `data:text/javascript,${encodeURIComponent(`
  import { writeSync } from 'node:fs';
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));
`)}`;

const casesOf = (battles: number) => [
  { flags: '--rules power --data gen1', runs: 5, mostSeconds: 1 },
  { flags: '--rules power --data modern', runs: 5, mostSeconds: 1 },
  { flags: `--rules full --battles ${battles} --workers 2`, runs: 1, mostSeconds: 30 },
  { flags: `--rules full --battles ${battles} --workers 1`, runs: 1 },
];

function measure(flags: string): { seconds: number; cpuSeconds: number; megabytes: number; result: string } {
  const args = ['--import', REPORTER, TALLGRASS_SCRIPT, 'tournament', '--seed', '1', '--json', ...flags.split(' ')];
  const startedAt = performance.now();
  const { status, output } = spawnSync(process.execPath, args, { stdio: ['ignore', 'pipe', 'pipe', 'pipe'] });
  const seconds = (performance.now() - startedAt) / 1000;
  if (status !== 0) throw new Error(`tournament ${flags} failed: ${String(output[2])}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(String(output[3])) as NodeJS.ResourceUsage;
  const result = createHash('sha256').update(output[1]!).digest('hex').slice(0, 8);
  return { seconds, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: (maxRSS * 1024) / 1e6, result };
}

export const command = new Command()
  .option('--battles <count>', 'battles for each pairing under the full rules', positiveInteger, 100)
  .action(({ battles }: { battles: number }) => {
    const cores = `${availableParallelism()} cores of ${cpus()[0]?.model}`;
    console.log(`Node ${process.versions.node}, ${cores}, load ${loadavg()[0]?.toFixed(1)}`);
    const fullResults = new Set<string>();
    for (const { flags, runs, mostSeconds } of casesOf(battles)) {
      const byTime = Array.from({ length: runs }, () => measure(flags)).sort((a, b) => a.seconds - b.seconds);
      const { seconds, cpuSeconds, megabytes, result } = byTime[runs >> 1]!;
      console.log(`${flags} (result ${result})`);
      report('Time', seconds, 's', { under: mostSeconds });
      report('CPU time', cpuSeconds, 's');
      report('Peak memory', megabytes, 'MB', { under: MOST_MEGABYTES });
      if (flags.includes('full')) fullResults.add(result);
    }
    report('Different results from one worker and from two', fullResults.size - 1, '', { atMost: 0 });
  });
