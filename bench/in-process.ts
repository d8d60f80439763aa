import { seededRngs, startLocalBot } from '../harness/bot.ts';
import { type Clock, DAY, stoppedClock } from '../harness/clock.ts';
import { temporaryFolder } from '../harness/temporary-folder.ts';
import type { Bot } from '../src/cli/bot.ts';
import type { Rng } from '../src/engines/rng.ts';
import { LocalDiscord } from '../src/playground/index.ts';
import { openStore } from '../src/store/open-store.ts';
import type { Database } from '../src/store/store.ts';

export interface World {
  discord: LocalDiscord;
  bot: Bot;
  db: Database;
  clock: Clock;
}

interface Options {
  clock?: Clock;
  newRng?: () => Rng;
  /** By default the bot sweeps only when it is told to settle. */
  sweepEveryMs?: number;
  /** Turns pictures off on the local Discord's first server. */
  picturesOff?: boolean;
}

/** Runs `work` beside the real bot, in this process so that its clock can be moved. */
export async function withBot(
  { clock = stoppedClock(), newRng = seededRngs(), sweepEveryMs = DAY, picturesOff }: Options,
  work: (world: World) => Promise<void>,
): Promise<void> {
  const { now } = clock;
  const discord = await LocalDiscord.start({ now, keepRequests: 0, timeoutMs: 120_000, requestsPerSecond: Infinity });
  const store = await openStore({ dataDir: temporaryFolder() });
  const allowance = { burst: Infinity, perSecond: 1 };
  const bot = await startLocalBot(discord, { db: store.db, now, newRng, sweepEveryMs, allowance });
  try {
    if (picturesOff) await bot.host.servers.change(discord.server.id, { picturesOff });
    await work({ discord, bot, db: store.db, clock });
  } finally {
    await bot.stop();
    await discord.close();
    await store.close();
  }
}
