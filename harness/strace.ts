// Runs the built bot under strace, which sees and can slow the system calls of all its threads.
import { TALLGRASS_SCRIPT } from './bot-process.ts';

const VACUUM_ON_SIGNAL = new URL('vacuum-on-signal.js', import.meta.url).href;

interface Tracing {
  /** Where the calls are written. */
  file: string;
  /** The system calls to record, besides the syncs. */
  calls?: string[];
  /** Added to every sync. */
  syncDelayMs: number;
}

/** The command for `tallgrass` with these arguments. SIGUSR2 makes it vacuum and checkpoint, as it does every ten minutes. */
export function tracedTallgrass({ file, calls = [], syncDelayMs }: Tracing, ...args: string[]): string[] {
  // A question mark allows a call that this kind of processor lacks.
  const traced = ['fsync', 'fdatasync', ...calls].map((call) => `?${call}`).join();
  return [
    'strace',
    // The bot stays the child, so that signals reach it.
    '--daemonize',
    '--follow-forks',
    '--seccomp-bpf',
    '--decode-fds=path',
    '--strings-in-hex=all',
    '--string-limit=100000000',
    // Writes through io_uring would go unseen.
    '--env=UV_USE_IO_URING=0',
    `--output=${file}`,
    `--trace=${traced}`,
    `--inject=fsync,fdatasync:delay_enter=${syncDelayMs}ms`,
    process.execPath,
    `--import=${VACUUM_ON_SIGNAL}`,
    TALLGRASS_SCRIPT,
    ...args,
  ];
}
