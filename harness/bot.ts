// The real bot in this process, logged in to a local Discord, with seeded generators.
import { pino } from 'pino';
import { type Bot, startBot } from '../src/cli/bot.ts';
import { parseSettings } from '../src/cli/settings.ts';
import { Rng } from '../src/engines/rng.ts';
import type { LocalDiscord } from '../src/playground/index.ts';
import { temporaryFolder } from './temporary-folder.ts';

/** Sprites are fetched only from a server that the caller has started. */
const LOOPBACK_SERVER = /^http:\/\/127\.0\.0\.1:\d+\//;

type BotOptions = Parameters<typeof startBot>[0];

export interface LocalBotOptions extends Partial<BotOptions> {
  db: BotOptions['db'];
  /** Settings, as they would be written in `.env`. */
  env?: Record<string, string>;
}

/** A `newRng` that gives the same generators, in the same order, on every run. */
export function seededRngs(seed = 1): () => Rng {
  let given = 0;
  return () => Rng.seeded(seed, given++);
}

/** Unless told otherwise, it shows no sprites, prints only warnings and errors, and throws a fatal error. */
export function startLocalBot(discord: LocalDiscord, { env, ...options }: LocalBotOptions): Promise<Bot> {
  const settings = parseSettings({ DISCORD_API_URL: discord.apiUrl, SPRITE_URL: '', ...env });
  return startBot({
    settings: { ...settings, token: settings.token ?? discord.token },
    log: pino({ level: 'warn' }),
    newRng: seededRngs(),
    // The machine's speed must not change which screens have their picture.
    pictureLimits: { waitMs: 60_000, picturesASecond: Infinity },
    spriteFolder: LOOPBACK_SERVER.test(settings.spriteUrl) ? temporaryFolder() : undefined,
    onFatal: (error) => {
      throw error;
    },
    ...options,
  });
}
