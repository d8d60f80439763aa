import { readFileSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type BotProcess, launchBot } from '../../harness/bot-process.ts';
import { tracedTallgrass } from '../../harness/strace.ts';
import { temporaryFolder } from '../../harness/temporary-folder.ts';
import type { LocalDiscord } from '../../src/playground/index.ts';
import { clusterIn } from '../../src/store/cluster.ts';
import { Disk, type Image, readImage } from './disk.ts';
import { type Event, FILE_CALLS, readTrace } from './trace.ts';

/** Two folders deep, so that a first start has to make both. */
export const DATA_DIR = 'tallgrass/data';
/** Long enough that an answer which did not wait for its sync would overtake it. */
const SYNC_DELAY_MS = 2;

/** What a series of Tallgrass commands did to one folder. */
export class Recording {
  readonly root = realpathSync(temporaryFolder());
  readonly dataDir = join(this.root, DATA_DIR);
  readonly events: Event[] = [];
  private initial?: Image;

  constructor(private readonly discord: LocalDiscord) {}

  /** Records `tallgrass` with these arguments. `work` must see it to its end. */
  async run(args: string[], work: (bot: BotProcess) => Promise<unknown>): Promise<void> {
    this.initial ??= readImage(this.root);
    const file = join(temporaryFolder(), 'trace');
    const command = tracedTallgrass({ file, calls: FILE_CALLS, syncDelayMs: SYNC_DELAY_MS }, ...args);
    await work(launchBot(this.discord, { dataDir: this.root }, { command, env: { DATA_DIR: this.dataDir } }));
    await readTrace(file, this.root, this.events);
    rmSync(file);
  }

  /** The number of the first event, from `from` on, whose path or text matches. */
  find(pattern: RegExp, from = 0): number {
    const found = this.events.findIndex(
      (event, index) => index >= from && pattern.test(event.kind === 'send' ? event.text : event.path),
    );
    if (found < 0) throw new Error(`Nothing in the trace matches ${pattern}.`);
    return found;
  }

  /** Changes when a checkpoint takes effect. */
  controlFile(): string {
    return readFileSync(join(clusterIn(this.dataDir), 'global/pg_control'), 'hex');
  }

  /** Fails unless the events, played in full, give the real folder byte for byte. */
  toDisk({ ignoreSyncs = false }): Disk {
    const events = this.events.map((event) => (ignoreSyncs && event.kind === 'sync' ? { ...event, began: 0 } : event));
    const disk = new Disk(this.root, this.initial!, events);
    const [modelled, real] = [disk.imageAt(events.length, () => true), readImage(this.root)];
    for (const path of new Set([...modelled.keys(), ...real.keys()])) {
      if (modelled.has(path) !== real.has(path) || !isDeepStrictEqual(modelled.get(path), real.get(path))) {
        throw new Error(`The trace missed a change to ${path}.`);
      }
    }
    return disk;
  }
}
