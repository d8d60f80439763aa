import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Disk } from '../../scripts/power-cuts/disk.ts';
import { readTrace } from '../../scripts/power-cuts/trace.ts';
import { scratchFolder } from '../support/database.ts';

const write = (name, text, position = 0) => ({ kind: 'write', path: `/d/${name}`, position, bytes: Buffer.from(text) });
const sync = (path, began) => ({ kind: 'sync', path, began });

/** The files that a cut after the last event leaves, on a disk that began with one. */
function leftBy(events, survives = () => false) {
  const image = new Disk('/d', new Map([['old', Buffer.from('before')]]), events).imageAt(events.length, survives);
  return Object.fromEntries([...image].map(([path, bytes]) => [path, String(bytes)]));
}

describe("the power cuts' disk", () => {
  it('keeps for certain only the writes from before a sync began', () => {
    const events = [write('old', 'A'), write('old', 'B', 1), sync('/d/old', 1)];
    expect(leftBy(events.slice(0, 2))).toEqual({ old: 'before' });
    expect(leftBy(events)).toEqual({ old: 'Aefore' });
    expect(leftBy(events, () => true)).toEqual({ old: 'ABfore' });
  });

  it('can keep a later sector of a write without an earlier one', () => {
    let sector = 0;
    const { old } = leftBy([write('old', 'x'.repeat(1024))], () => sector++ === 1);
    expect(old).toBe('before'.padEnd(512, '\0') + 'x'.repeat(512));
  });

  it('forgets a rename until its folder is synced, and then may show an empty file', () => {
    const events = [
      { kind: 'create', path: '/d/new' },
      write('new', 'after'),
      { kind: 'rename', path: '/d/new', to: '/d/old' },
    ];
    expect(leftBy([...events, sync('/d/old', 3)])).toEqual({ old: 'before', new: 'after' });
    expect(leftBy([...events, sync('/d', 3)])).toEqual({ old: '' });
  });
});

it('lists an answer that overtook a sync on another thread before that sync', async () => {
  const hex = (text) => Buffer.from(text).toString('hex').replace(/../g, '\\x$&');
  const file = join(await scratchFolder(), 'trace');
  const lines = [
    `1 pwrite64(5<${hex('/d/log')}>, "${hex('move')}", 4, 8192) = 4`,
    `2 fdatasync(5<${hex('/d/log')}> <unfinished ...>`,
    `1 write(6<${hex('socket:[7]')}>, "${hex('answer')}", 6) = 6`,
    '2 <... fdatasync resumed>)          = 0 (DELAYED)',
    `1 fsync(5<${hex('/d/log')}>) = -1 EIO (Input/output error)`,
  ];
  await writeFile(file, lines.join('\n'));
  const events = [];
  await readTrace(file, '/d', events);
  expect(events).toEqual([write('log', 'move', 8192), { kind: 'send', path: '', text: 'answer' }, sync('/d/log', 1)]);
});
