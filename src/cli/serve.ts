import { DiscordSetupError } from '../discord/account.ts';
import { openStore } from '../store/open-store.ts';
import { StoreSetupError } from '../store/store.ts';
import { type BotOptions, startBot } from './bot.ts';
import { reportFailure, UsageError } from './failure.ts';
import { createLogger } from './logger.ts';
import type { Settings } from './settings.ts';

interface ServeOptions extends Pick<BotOptions, 'now' | 'newRng'> {
  /** Says that the bot is ready, in place of the line with the invite link. */
  announce?: () => void;
}

/** Runs the bot as this whole process, until a signal stops it. */
export async function serve(settings: Settings, { announce, ...overrides }: ServeOptions = {}): Promise<void> {
  const { token } = settings;
  if (!token) {
    throw new UsageError('DISCORD_TOKEN is not set. Copy .env.example to .env and put your bot token in it.');
  }
  const log = await createLogger(settings.logLevel);
  const fail = (error: unknown): never =>
    reportFailure(
      error instanceof DiscordSetupError || error instanceof StoreSetupError ? new UsageError(error.message) : error,
    );

  const store = await openStore(settings).catch(fail);
  const bot = await startBot({
    settings: { ...settings, token },
    db: store.db,
    log,
    onFatal: fail,
    ...overrides,
  }).catch(async (error: unknown) => {
    await store.close();
    return fail(error);
  });

  const stop = async (): Promise<void> => {
    log.info('Finishing the clicks in flight, then stopping');
    await bot.stop();
    await store.close();
    process.exit(0);
  };
  let stopping: Promise<void> | undefined;
  // npm passes Ctrl+C on to a child that has had it already, so a second signal must not cut the first short.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void (stopping ??= stop().catch(fail)));
  if (announce) announce();
  else log.info(`Tallgrass is ready. Add it to a server: ${bot.inviteLink}`);
}
