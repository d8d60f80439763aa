// Another process's memory and CPU time, read from /proc.
import { readdirSync, readFileSync } from 'node:fs';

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
