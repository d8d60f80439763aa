import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LocalDiscord } from '../../src/playground/index.ts';

const TICKS_A_SECOND = 100;
const SAMPLE_EVERY_MS = 50;

function proc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

function withChildren(pid: number): number[] {
  if (!proc(pid, 'stat')) return [];
  const children = readdirSync(`/proc/${pid}/task`).flatMap(
    (task) => proc(pid, `task/${task}/children`).match(/\d+/g) ?? [],
  );
  return [pid, ...children.map(Number).flatMap(withChildren)];
}

/** Resident memory in millions of bytes, now (`VmRSS`) or at its highest so far (`VmHWM`), child processes included. */
export function megabytes(pid: number, field: 'VmRSS' | 'VmHWM'): number {
  const kibibytes = withChildren(pid).map((each) =>
    Number(new RegExp(`${field}:\\s+(\\d+)`).exec(proc(each, 'status'))?.[1] ?? 0),
  );
  return Math.round((kibibytes.reduce((sum, each) => sum + each, 0) * 1024) / 1e6);
}

export function cpuSeconds(pid: number): number {
  const [user, system] = proc(pid, 'stat')
    .replace(/^.*\) /, '')
    .split(' ')
    .slice(11, 13);
  return (Number(user) + Number(system)) / TICKS_A_SECOND;
}

/** The peak of a process that will be gone once `work` is done. */
export async function peakDuring(pid: number, work: Promise<unknown>): Promise<number> {
  let peak = 0;
  const sampling = setInterval(() => (peak = Math.max(peak, megabytes(pid, 'VmHWM'))), SAMPLE_EVERY_MS);
  await work.finally(() => clearInterval(sampling));
  return peak;
}

export function report(what: string, figure: string): void {
  console.log(`  ${what.padEnd(62)} ${figure}`);
}

/** Prints the figure beside its target, and fails the run if it is over. */
export function reportAgainst(what: string, figure: number, limit: number, unit = 'MB'): void {
  report(what, `${figure} ${unit} (target: under ${limit})`);
  if (figure >= limit) process.exitCode = 1;
}

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'tallgrass-footprint-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Its clock stands still, ahead of the bot's, so that a busy machine misses no deadline. */
export function patientDiscord(): Promise<LocalDiscord> {
  const later = Date.now() + 3_600_000;
  return LocalDiscord.start({ now: () => later, timeoutMs: 300_000, requestsPerSecond: Infinity, keepRequests: 0 });
}
