// A disk that keeps only what it must. A file's writes are safe once the file is synced, and a folder's names once the
// folder is. As on Linux's file systems, a rename is all or nothing, and syncing a new file also keeps its first name.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Event } from './trace.ts';

const SECTOR_BYTES = 512;

/** Both numbers are places in the list of events. */
interface Change {
  madeAt: number;
  syncedAt: number;
}

interface File {
  /** With no bytes, the file is cut to the position. */
  writes: (Change & { position: number; bytes?: Buffer })[];
  size: number;
  creation?: Change;
}

interface Folder {
  changes: (Change & { removed?: string; added?: [string, File | Folder] })[];
  /** As the running program sees them. */
  entries: Map<string, File | Folder>;
}

/** What is on a disk: each file's bytes, and nothing for a folder, by path from the root. Parents come first. */
export type Image = Map<string, Buffer | undefined>;

export function readImage(root: string): Image {
  const entries = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => !entry.isSocket());
  return new Map(
    entries.map((entry) => {
      const path = join(entry.parentPath, entry.name);
      return [path.slice(root.length + 1), entry.isFile() ? readFileSync(path) : undefined];
    }),
  );
}

export function writeImage(image: Image, root: string): void {
  for (const [path, bytes] of image) {
    if (bytes) writeFileSync(join(root, path), bytes);
    else mkdirSync(join(root, path), { mode: 0o700 });
  }
}

export class Disk {
  private readonly top: Folder = { changes: [], entries: new Map() };

  /** `initial` is what was safely in the folder `root` before the first event. */
  constructor(
    private readonly root: string,
    initial: Image,
    events: Event[],
  ) {
    for (const [name, bytes] of initial) {
      const path = join(root, name);
      this.apply({ kind: bytes ? 'create' : 'mkdir', path }, { madeAt: -1, syncedAt: -1 });
      if (bytes) this.apply({ kind: 'write', path, bytes }, { madeAt: -1, syncedAt: -1 });
    }
    for (const [madeAt, event] of events.entries()) this.apply(event, { madeAt, syncedAt: Infinity });
  }

  /** What is left if the power fails just before event number `cut`. `survives` decides for each unsynced sector and name. */
  imageAt(cut: number, survives: () => boolean): Image {
    const isKept = ({ madeAt, syncedAt }: Change): boolean => syncedAt < cut || (madeAt < cut && survives());
    const image: Image = new Map();
    const addFolder = ({ changes }: Folder, path: string): void => {
      const entries = new Map<string, File | Folder>();
      for (const { removed, added } of changes.filter(isKept)) {
        if (removed) entries.delete(removed);
        if (added) entries.set(...added);
      }
      for (const [name, entry] of entries) {
        image.set(join(path, name), 'writes' in entry ? contentsOf(entry, isKept) : undefined);
        if ('changes' in entry) addFolder(entry, join(path, name));
      }
    };
    addFolder(this.top, '');
    return image;
  }

  private find(path: string): File | Folder | undefined {
    if (path === this.root) return this.top;
    return (this.find(dirname(path)) as Folder | undefined)?.entries.get(basename(path));
  }

  private apply(event: Event, change: Change): void {
    if (event.kind === 'send') return;
    const found = this.find(event.path);
    const name = basename(event.path);
    const changeFolder = (removed?: string, added?: [string, File | Folder]): Change => {
      const { entries, changes } = this.find(dirname(event.path)) as Folder;
      if (removed) entries.delete(removed);
      if (added) entries.set(...added);
      changes.push({ ...change, removed, added });
      return changes.at(-1)!;
    };

    if (event.kind === 'mkdir') changeFolder(undefined, [name, { changes: [], entries: new Map() }]);
    else if (event.kind === 'remove') changeFolder(name);
    else if (event.kind === 'rename') {
      if (dirname(event.to) !== dirname(event.path)) throw new Error(`The model can't move ${event.path} elsewhere.`);
      changeFolder(name, [basename(event.to), found!]);
    } else if (event.kind === 'create' && !found) {
      const file: File = { writes: [], size: 0 };
      file.creation = changeFolder(undefined, [name, file]);
    } else if (event.kind === 'truncate') {
      const file = found as File;
      file.writes.push({ ...change, position: event.size });
      file.size = event.size;
    } else if (event.kind === 'write') {
      const file = found as File;
      const { position = file.size, bytes } = event;
      file.writes.push({ ...change, position, bytes });
      file.size = Math.max(file.size, position + bytes.length);
    } else if (event.kind === 'sync' && found) {
      for (const earlier of 'writes' in found ? [found.creation!, ...found.writes] : found.changes) {
        if (earlier.madeAt < event.began) earlier.syncedAt = Math.min(earlier.syncedAt, change.madeAt);
      }
    }
  }
}

function contentsOf({ writes }: File, isKept: (change: Change) => boolean): Buffer {
  const room = writes.reduce((most, { position, bytes }) => Math.max(most, position + (bytes?.length ?? 0)), 0);
  const contents = Buffer.alloc(room);
  let size = 0;
  for (const write of writes) {
    const { position, bytes } = write;
    if (!bytes) {
      if (isKept(write)) contents.fill(0, (size = position));
      continue;
    }
    for (let from = position, to; from < position + bytes.length; from = to) {
      to = Math.min(from - (from % SECTOR_BYTES) + SECTOR_BYTES, position + bytes.length);
      if (!isKept(write)) continue;
      bytes.copy(contents, from, from - position, to - position);
      size = Math.max(size, to);
    }
  }
  return contents.subarray(0, size);
}
