// Plays all four games on the built bot while killing it, crashing Postgres, dropping the gateway and injecting errors,
// then checks the database against what the players were told. docs/testing.md has the method.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { launchBot } from '../../harness/bot-process.ts';
import { GAMES, Player } from '../../harness/player.ts';
import { startCluster } from '../../harness/postgres.ts';
import { Rng } from '../../src/engines/rng.ts';
import { LocalDiscord } from '../../src/playground/index.ts';
import { connectStore } from '../../src/store/open-store.ts';
import type { Database } from '../../src/store/store.ts';
import { findDoubled, findLost, findStuck, liveRevisions } from './audit.ts';
import { injectError } from './troubles.ts';
import { Witness } from './witness.ts';

const { values: flags } = parseArgs({
  options: {
    kills: { type: 'string', default: '200' },
    clicks: { type: 'string', default: '50000' },
    seed: { type: 'string', default: '1' },
    embedded: { type: 'boolean', default: false },
  },
});
const [kills, clicks, seed] = [flags.kills, flags.clicks, flags.seed].map(Number) as [number, number, number];
if (![kills, clicks, seed].every((number) => Number.isInteger(number) && number > 0)) {
  throw new Error('--kills, --clicks and --seed take whole numbers above 0.');
}

const TABLES_FOR_EACH_GAME = 3;
const CLICKS_BETWEEN_ERRORS = 20;
/** Every this many kills, the time before the next also has a crash of Postgres, or a dropped gateway. */
const KILLS_BETWEEN_OUTAGES = 4;
const CALM_STEPS = 30;
const GIVE_UP_AFTER_SILENCE_MS = 180_000;

const rng = Rng.seeded(seed);
const discord = await LocalDiscord.start({ requestsPerSecond: Infinity, keepRequests: 0 });
const cluster = flags.embedded ? undefined : await startCluster();
const location = { dataDir: await mkdtemp(join(tmpdir(), 'tallgrass-faults-')), databaseUrl: cluster?.url };
const witness = new Witness();
const troubles: Record<string, number> = {};
const tally = (trouble: string | number): void => void (troubles[trouble] = (troubles[trouble] ?? 0) + 1);

function seatPlayers(): Player[] {
  const habits = { timeoutMs: 3500, doubledPercent: 3 };
  return GAMES.flatMap((game) =>
    Array.from({ length: TABLES_FOR_EACH_GAME }, (_, table) => {
      const channel = discord.server.addChannel(`${game}-${table}`);
      const [one, two] = [discord.member(`${game} ${table}a`, channel), discord.member(`${game} ${table}b`, channel)];
      const sit = (member = one, opponent?: typeof one): Player =>
        new Player(game, member, Rng.seeded(rng.next()), { ...habits, opponent });
      const isDuel = table > 0 && (game === 'classic' || game === 'gen1');
      return isDuel ? [sit(one, two), sit(two, one)] : [sit()];
    }).flat(),
  );
}

let bot = launchBot(discord, location);
let isUp = bot.ready();

async function whileStopped<T>(signal: NodeJS.Signals, work: () => Promise<T>): Promise<T> {
  const working = bot.kill(signal).then(work);
  isUp = working.then(() => (bot = launchBot(discord, location)).ready());
  await isUp;
  return working;
}

function reading<T>(read: (db: Database) => Promise<T>): Promise<T> {
  return whileStopped('SIGTERM', async () => {
    const store = await connectStore(location);
    return read(store.db).finally(() => store.close());
  });
}

async function playUntil(answeredClicks: number): Promise<void> {
  let heardAt = Date.now();
  for (let heard = witness.answeredClicks; witness.answeredClicks < answeredClicks; await sleep(5)) {
    if (witness.answeredClicks >= heard + CLICKS_BETWEEN_ERRORS) {
      injectError(discord, rng, tally);
      [heard, heardAt] = [witness.answeredClicks, Date.now()];
    }
    if (Date.now() - heardAt > GIVE_UP_AFTER_SILENCE_MS)
      throw new Error(`The bot stopped answering:\n${bot.output.stderr}`);
  }
}

async function makeTrouble(): Promise<void> {
  for (let kill = 1; kill <= kills; kill++) {
    await playUntil(((kill - 0.5) * clicks) / kills);
    if (kill % KILLS_BETWEEN_OUTAGES === 1 && cluster) {
      await cluster.crashAndRestart();
      tally('Postgres crashes');
    } else if (kill % KILLS_BETWEEN_OUTAGES === 2) {
      discord.gateway.drop({ resumable: rng.below(4) > 0 });
      tally('gateway drops');
    }
    await playUntil((kill * clicks) / kills);
    await sleep(rng.below(20));
    await whileStopped('SIGKILL', async () => tally('kills'));
    if (kill % 10 === 0) console.error(`${kill} kills, ${witness.answeredClicks} clicks`);
  }
}

async function run(): Promise<Record<string, string[]>> {
  const players = seatPlayers();
  let isTroubled = true;
  const playing = players.map(async (player) => {
    while (isTroubled) {
      await isUp;
      await witness.watch(player);
      // Without a pause, a player whose gateway is down would spin and let nothing else run.
      await sleep(rng.below(10));
    }
  });
  await Promise.race([makeTrouble(), ...playing]).finally(() => (isTroubled = false));
  await Promise.all(playing);

  discord.clearRules();
  const before = await reading(liveRevisions);
  for (let step = 0; step < CALM_STEPS; step++) await Promise.all(players.map((player) => witness.watch(player)));
  return reading(async (db) => {
    const matches = await db.match.groupBy({ by: ['game'], _count: true });
    console.log(`Matches: ${matches.map(({ game, _count: count }) => `${count} ${game}`).join(', ')}`);
    return {
      'Games never played': GAMES.filter((name) => !matches.some(({ game }) => game.startsWith(name))),
      'Acknowledged actions lost': await findLost(db, witness),
      'Actions applied twice': await findDoubled(db),
      'Matches stuck': await findStuck(db, before),
      'Payloads refused': discord.malformed.map(({ route, error }) => `${route}: ${error}`),
    };
  });
}

try {
  const findings = await run();
  console.log(`Clicks answered: ${witness.answeredClicks}, of which ${witness.acknowledged.length} were moves`);
  console.log(
    `Troubles: ${Object.entries(troubles)
      .map(([trouble, count]) => `${count} × ${trouble}`)
      .join(', ')}`,
  );
  for (const [check, faults] of Object.entries(findings)) {
    console.log([`${check}: ${faults.length}`, ...faults.slice(0, 10)].join('\n  '));
    if (faults.length > 0) process.exitCode = 1;
  }
} finally {
  await bot.kill();
  await discord.close();
  await cluster?.remove();
  await rm(location.dataDir, { recursive: true, force: true });
}
