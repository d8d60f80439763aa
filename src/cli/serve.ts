import { join } from 'node:path';
import { DiscordSetupError } from '../discord/account.ts';
import { within } from '../host/within.ts';
import { FIRST_PICTURE } from '../libraries/scene/index.ts';
import { damageError } from '../store/damage.ts';
import { catchUpWithRecord } from '../store/erasures/carry.ts';
import { deleteOldCopies } from '../store/erasures/old-copies.ts';
import { recordFolders } from '../store/erasures/record.ts';
import { openStore } from '../store/open-store.ts';
import { StoreSetupError } from '../store/store.ts';
import { type Bot, type BotOptions, startBot } from './bot.ts';
import { backUpDaily } from './daily-backups.ts';
import { dataRequests } from './data-requests.ts';
import { reportFailure, UsageError } from './failure.ts';
import { monitor } from './health.ts';
import { createLogger } from './logger.ts';
import { repeat } from './repeat.ts';
import { misspeltSettings, type Settings } from './settings.ts';

interface ServeOptions extends Pick<BotOptions, 'now' | 'newRng' | 'features'> {
  /** Says that the bot is ready, in place of the line with the invite link. */
  announce?: () => void;
}

/** Docker kills the process 10 s after SIGTERM. No click takes this long, but a running `/tournament` may. */
const LONGEST_STOP_MS = 8000;
/** Closing waits for the queries that are under way, which a stalled server may never answer. */
const LONGEST_CLOSE_MS = 1000;
const OLD_COPIES_EVERY_MS = 60 * 60_000;

/** Runs the bot as this whole process, until a signal stops it. */
export async function serve(settings: Settings, { announce, ...overrides }: ServeOptions = {}): Promise<void> {
  const { token } = settings;
  if (!token) {
    throw new UsageError('DISCORD_TOKEN is not set. Copy .env.example to .env and put your bot token in it.');
  }
  const log = await createLogger(settings.logLevel);
  // A fault in background work, ours or a library's, must not stop every game.
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'A background task failed'));
  for (const typo of misspeltSettings()) log.warn(typo);
  const fail = (error: unknown): never =>
    reportFailure(
      error instanceof DiscordSetupError || error instanceof StoreSetupError ? new UsageError(error.message) : error,
    );

  const location = { ...settings, warn: (message: string) => log.warn(message) };
  const store = await openStore({ ...location, answerRequest: dataRequests(location, log) }).catch(fail);
  store.halted?.addEventListener('abort', () => fail(store.halted?.reason));
  store.damaged?.addEventListener(
    'abort',
    () => void damageError(settings, store.damaged?.reason).then(({ message }) => log.error(message)),
  );
  let bot: Bot | undefined;
  try {
    await store.withSession((session) => catchUpWithRecord(session, location));
    const observe = await monitor(settings, store, () => bot?.gateway);
    const spriteFolder = join(settings.dataDir, 'sprites');
    const { groupCommit } = store;
    await groupCommit?.start();
    bot = await startBot({
      settings: { ...settings, token },
      db: store.db,
      flush: groupCommit && (() => groupCommit.flush()),
      log,
      onFatal: fail,
      observe,
      spriteFolder,
      recordFolders: recordFolders(location),
      ...overrides,
    });
  } catch (error) {
    await store.close();
    return fail(error);
  }

  void bot.host.pictures.warmUp(FIRST_PICTURE).catch((error: unknown) => {
    if (!bot.host.stopping.aborted)
      log.error({ err: error }, 'Pictures cannot be drawn, so games will be in text alone');
  });
  if (store.kind === 'embedded') backUpDaily(store, settings, log, bot.host.stopping);
  repeat(
    OLD_COPIES_EVERY_MS,
    async () => {
      for (const path of await deleteOldCopies(store, location))
        log.info({ path }, 'Deleted a copy that held erased data');
    },
    (error) => {
      if (!bot.host.stopping.aborted) log.error({ err: error }, 'An old copy of the database could not be deleted');
    },
  );

  const stop = async (): Promise<void> => {
    log.info('Finishing the clicks in flight, then stopping');
    await within(LONGEST_STOP_MS, bot.stop());
    await within(LONGEST_CLOSE_MS, store.close());
    process.exit(0);
  };
  let stopping: Promise<void> | undefined;
  // Ctrl+C arrives twice, from the terminal and from npm, so a second signal must not interrupt the shutdown.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void (stopping ??= stop().catch(fail)));
  if (announce) announce();
  else log.info(`Tallgrass is ready. Add it to a server: ${bot.inviteLink}`);
}
