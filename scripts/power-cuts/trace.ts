// Reads strace's record of a process into what it did to its files, and what it told the world.
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';

export type Event =
  | { kind: 'mkdir' | 'create' | 'remove'; path: string }
  | { kind: 'rename'; path: string; to: string }
  | { kind: 'truncate'; path: string; size: number }
  /** With no position, it appends. */
  | { kind: 'write'; path: string; position?: number; bytes: Buffer }
  /** It is listed where it ended, and covers only the events before `began`. */
  | { kind: 'sync'; path: string; began: number }
  /** A write to a socket, which includes standard output. It is listed where it began. */
  | { kind: 'send'; path: ''; text: string };

export const FILE_CALLS =
  `open openat write writev pwrite64 pwritev truncate ftruncate mkdir mkdirat rmdir unlink unlinkat
  rename renameat renameat2`.split(/\s+/);

const UNFINISHED = ' <unfinished ...>';

const fromHex = (text = ''): Buffer => Buffer.from(text.replaceAll('\\x', ''), 'hex');
const stringsIn = (call: string): Buffer[] =>
  call
    .split('"')
    .filter((_, index) => index % 2 === 1)
    .map((text) => fromHex(text));

/** Adds the events of one trace to `events`, leaving out files that are not in the folder `root`. */
export async function readTrace(file: string, root: string, events: Event[]): Promise<void> {
  const unfinished = new Map<string, { start: string; began: number }>();
  const positions = new Map<string, number | undefined>();

  for await (const line of createInterface({ input: createReadStream(file) })) {
    const [prefix = '', thread = '', resumed] = /^(\d+) +(<\.\.\. \w+ resumed>)?/.exec(line) ?? [];
    const text = line.slice(prefix.length);
    if (/^writev?\(\d+</.test(text) && descriptorOf(text).path.startsWith('socket:')) {
      events.push({ kind: 'send', path: '', text: Buffer.concat(stringsIn(text)).toString() });
    }
    if (text.endsWith(UNFINISHED)) {
      unfinished.set(thread, { start: text.slice(0, -UNFINISHED.length), began: events.length });
      continue;
    }
    const { start, began } = resumed ? unfinished.get(thread)! : { start: '', began: events.length };
    for (const event of eventsOf(start + text, began, positions)) {
      const isInRoot = event.path === root || event.path.startsWith(`${root}/`);
      if (isInRoot) events.push(event);
    }
  }
}

/** A call's first argument. */
function descriptorOf(call: string): { descriptor: string; path: string } {
  const [, descriptor = '', path] = /^\w+\((\d+)<([^>]*)>(?!\(deleted\))/.exec(call) ?? [];
  return { descriptor, path: fromHex(path).toString() };
}

/** `positions` holds where each open file is written next. */
function eventsOf(call: string, began: number, positions: Map<string, number | undefined>): Event[] {
  const end = call.lastIndexOf(' = ');
  const result = Number.parseInt(call.slice(end + 3));
  // A failed call returns -1, and one that a kill cut short returns a question mark.
  if (end < 0 || !(result >= 0)) return [];
  const name = call.slice(0, call.indexOf('(')).replace(/at2?$/, '');
  const lastNumber = Number(/(\d+)\) *$/.exec(call.slice(Math.max(0, end - 60), end))?.[1]);
  const open = descriptorOf(call);

  if (name.includes('write')) {
    const bytes = Buffer.concat(stringsIn(call)).subarray(0, result);
    if (name.startsWith('pwrite')) return [{ kind: 'write', path: open.path, position: lastNumber, bytes }];
    const position = positions.get(open.descriptor);
    if (position !== undefined) positions.set(open.descriptor, position + result);
    return [{ kind: 'write', path: open.path, position, bytes }];
  }

  const [path = '', to = ''] = stringsIn(call).map(String);
  switch (name) {
    case 'open':
      positions.set(String(result), call.includes('O_APPEND') ? undefined : 0);
      return [
        ...(call.includes('O_CREAT') ? [{ kind: 'create', path } as const] : []),
        ...(call.includes('O_TRUNC') ? [{ kind: 'truncate', path, size: 0 } as const] : []),
      ];
    case 'truncate':
    case 'ftruncate':
      return [{ kind: 'truncate', path: path || open.path, size: lastNumber }];
    case 'fsync':
    case 'fdatasync':
      return [{ kind: 'sync', path: open.path, began }];
    case 'mkdir':
      return [{ kind: 'mkdir', path }];
    case 'rename':
      return [{ kind: 'rename', path, to }];
    case 'unlink':
    case 'rmdir':
      return [{ kind: 'remove', path }];
    default:
      throw new Error(`The trace has a call that is not understood: ${call.slice(0, 100)}`);
  }
}
