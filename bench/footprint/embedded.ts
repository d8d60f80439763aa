import { type BotProcess, discordWithoutDeadlines, launchBot, TALLGRASS } from '../../harness/bot-process.ts';
import { battleComputer, playToEnd } from '../../harness/games/classic.ts';
import { chooseFirst } from '../../harness/games/gen1.ts';
import { temporaryFolder } from '../../harness/temporary-folder.ts';
import type { LocalDiscord, Member } from '../../src/playground/index.ts';
import { connectStore } from '../../src/store/open-store.ts';
import { numeral } from '../../src/text/format.ts';
import { playFlatOut } from '../crowd.ts';
import { median, quantile, report } from '../report.ts';
import { cpuSeconds, megabytes, peakDuring } from './process-usage.ts';

const PEAK_TARGET = { under: 512 };
const STORED_MATCHES = 50_000;

export async function measureEmbedded(scale: number): Promise<void> {
  console.log('On the embedded database (each peak is the highest since the process started)');
  const discord = await discordWithoutDeadlines();
  const dataDir = temporaryFolder();
  const run = (...args: string[]): BotProcess => launchBot(discord, { dataDir }, { command: [...TALLGRASS, ...args] });
  let guests = 0;
  const guest = (): Member => discord.member(`Guest ${++guests}`, discord.server.addChannel(`room-${guests}`));
  const start = async (what: string): Promise<BotProcess> => {
    const began = performance.now();
    const started = run('start');
    await started.ready();
    report(`${what}: ready in`, (performance.now() - began) / 1000, 's');
    report(`${what}: CPU time`, cpuSeconds(started.pid), 's');
    report(`${what}: peak`, megabytes(started.pid, 'VmHWM'), 'MB');
    return started;
  };

  let bot = await start('First start');
  const steps = { 'A classic battle': classic, 'Plants pictures': plants, 'A tournament and its chart': tournament };
  for (const [what, step] of Object.entries(steps)) {
    await step(guest(), discord);
    report(what, megabytes(bot.pid, 'VmHWM'), 'MB');
  }
  await playFlatOut(discord, scale);
  report('Each game flat out', megabytes(bot.pid, 'VmHWM'), 'MB', PEAK_TARGET);
  await guest().command('tournament', { rules: 'full' });
  await hardTurns(guest());
  report('Hard Gen 1 turns while a full tournament runs', megabytes(bot.pid, 'VmHWM'), 'MB', PEAK_TARGET);
  let backup = run('backup', 'small.jsonl.gz');
  report(
    'A backup too, with its own process',
    (await peakDuring(backup.pid, backup.finished())) + megabytes(bot.pid, 'VmHWM'),
    'MB',
    PEAK_TARGET,
  );
  await bot.stop();

  const stored = Math.ceil(STORED_MATCHES * scale);
  await copyMatches(dataDir, stored);
  bot = await start(`Restart with ${numeral(stored)} matches`);
  backup = run('backup', 'large.jsonl.gz');
  const saving = peakDuring(backup.pid, backup.finished());
  const during = await commandTimes(guest, saving);
  report(
    'The daily backup and another at once, with play',
    (await saving) + megabytes(bot.pid, 'VmHWM'),
    'MB',
    PEAK_TARGET,
  );
  report(`${during.length} commands meanwhile: median`, median(during), 'ms');
  report(`${during.length} commands meanwhile: slowest`, quantile(during, 1), 'ms');
  await bot.stop();

  const restore = run('restore', '--force', 'large.jsonl.gz');
  report('Restoring that backup', await peakDuring(restore.pid, restore.finished()), 'MB', PEAK_TARGET);
  await discord.close();
}

async function classic(member: Member): Promise<void> {
  await playToEnd(await battleComputer(member), [member]);
}

async function plants(member: Member): Promise<void> {
  await member.click((await member.command('plants seeds')).message!, 'Open all');
  for (const place of ['menu', 'roster', 'collection', 'soil', 'tower', 'battle'])
    await member.command(`plants ${place}`);
}

async function tournament(member: Member, discord: LocalDiscord): Promise<void> {
  const { message } = await member.command('tournament');
  await discord.waitFor(() => message?.files.length);
}

async function hardTurns(member: Member): Promise<void> {
  const { message } = await member.command('battle start', { mode: 'gen1', difficulty: 'hard' });
  for (let turn = 0; turn < 3; turn++) await chooseFirst(member, message);
}

/** Fills the database with copies of the Gen 1 battle, which has the largest snapshot. */
async function copyMatches(dataDir: string, count: number): Promise<void> {
  const store = await connectStore({ dataDir });
  await store.withSession((session) =>
    session.exec(`
      INSERT INTO "Match" (id, game, "guildId", "channelId", format, snapshot, "createdAt")
      SELECT 'copy-' || n, game, "guildId", "channelId", format, snapshot, "createdAt"
      FROM (SELECT * FROM "Match" ORDER BY length(snapshot::text) DESC LIMIT 1) AS largest, generate_series(1, ${count}) AS n`),
  );
  // As the running bot does every ten minutes.
  await store.withSession((session) => session.exec('VACUUM ANALYZE'));
  await store.close();
}

/** Starts battles, one after another, until `work` is done. Returns their times. */
async function commandTimes(guest: () => Member, work: Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  const progress = { done: false };
  void work.finally(() => (progress.done = true));
  while (!progress.done) {
    const began = performance.now();
    const { kind } = await guest().command('battle start');
    if (kind !== 'reply') throw new Error(`A command was ${kind} during the backup.`);
    times.push(performance.now() - began);
  }
  return times;
}
