// Plays every game on the built bot while killing it, crashing Postgres, dropping the gateway and injecting errors,
// then checks the database against what the players were told. docs/developing/testing.md has the method.
import { setTimeout as sleep } from 'node:timers/promises';
import { Command } from 'commander';
import { DRIVERS } from '../../harness/drivers.ts';
import { positiveInteger } from '../../harness/options.ts';
import { findOverreach } from '../../harness/outside-audit.ts';
import { startCluster } from '../../harness/postgres.ts';
import { findWrongRaids } from '../../harness/raid-audit.ts';
import { findWrongRatings } from '../../harness/ratings.ts';
import { temporaryFolder } from '../../harness/temporary-folder.ts';
import { findWrongRewards } from '../../harness/today-audit.ts';
import { pick, Rng } from '../../src/engines/rng.ts';
import { LocalDiscord } from '../../src/playground/index.ts';
import { connectStore } from '../../src/store/open-store.ts';
import type { Database } from '../../src/store/store.ts';
import { AnswerLog } from './answer-log.ts';
import { findDoubled, findLost, findStuck, findUnplayed, liveRevisions } from './audit.ts';
import { BigCup } from './big-cup.ts';
import { Bots } from './bots.ts';
import { Cast } from './cast.ts';
import { Commissioner, findLeagueFaults } from './commissioner.ts';
import { injectError } from './discord-errors.ts';
import { returnToEachDuel } from './duels.ts';
import { Hardships } from './hardships.ts';
import { Linguists } from './linguists.ts';
import { Moderator } from './moderator.ts';
import { CHALLENGERS, Newcomers, RAIDERS } from './newcomers.ts';
import { Onlookers } from './onlookers.ts';
import { Solver } from './solver.ts';
import { summariseRewards, Visitors } from './visitors.ts';

const { kills, clicks, seed, shards, embedded } = new Command('npm run faults --')
  .option('--kills <count>', 'times to kill the bot', positiveInteger, 200)
  .option('--clicks <count>', 'answered clicks to play', positiveInteger, 50_000)
  .option('--seed <seed>', 'fixes the choices and the faults, but not their timing', positiveInteger, 1)
  .option('--shards <count>', 'shards, each in a process of its own unless embedded', positiveInteger, 1)
  .option('--embedded', 'use the embedded database instead of a Postgres server')
  .parse()
  .opts<{ kills: number; clicks: number; seed: number; shards: number; embedded?: true }>();

const CLICKS_BETWEEN_ERRORS = 20;
/** Postgres crashes once, and the gateway drops once, in every this many kills. */
const KILLS_BETWEEN_OUTAGES = 4;
const CALM_BETWEEN_SPELLS_MS = 6000;
const MODERATE_EVERY_MS = 500;
/** The boss then falls in the course of a run. */
const BOSS_HP_FOR_A_CLICK = 0.25;
const THROW_EVERY_MS = 300;
const VISIT_EVERY_MS = 100;
const SOLVE_EVERY_MS = 2000;
const CHANGE_LANGUAGE_EVERY_MS = 1000;
/** Each player's steps once the faults are off, to show that no match is stuck. */
const CALM_STEPS = 30;
/** How many steps a traveller takes in one place before moving on. */
const STEPS_IN_ONE_PLACE = 6;
const CALM_CUP_STEPS = 4;
const GIVE_UP_AFTER_SILENCE_MS = 180_000;

const rng = Rng.seeded(seed);
// The server is on the last shard, since DMs and groups are on the first.
const serverId = String(BigInt(Math.floor(1e11 / shards) * shards - 1) << 22n);
const discord = await LocalDiscord.start({ serverId, requestsPerSecond: Infinity, keepRequests: 0 });
discord.application.sessionStartLimit.remaining *= shards;
discord.world.commands.addEntryPoint();
const cluster = embedded ? undefined : await startCluster();
const location = { dataDir: temporaryFolder(), databaseUrl: cluster?.url };
const answerLog = new AnswerLog();
const faultCounts: Record<string, number> = {};
const tally = (fault: string | number): void => void (faultCounts[fault] = (faultCounts[fault] ?? 0) + 1);

let withdrawError: (() => void) | undefined;

const bots = new Bots(discord, location, shards);

/** Stops the bot first, because the embedded database opens in one process at a time. */
function readDatabase<T>(read: (db: Database) => Promise<T>): Promise<T> {
  return bots.whileStopped('SIGTERM', async () => {
    const store = await connectStore(location);
    return read(store.db).finally(() => store.close());
  });
}

async function playUntil(answeredClicks: number): Promise<void> {
  let heardAt = Date.now();
  for (let heard = answerLog.answeredClicks; answerLog.answeredClicks < answeredClicks; await sleep(5)) {
    if (answerLog.answeredClicks >= heard + CLICKS_BETWEEN_ERRORS) {
      // If errors waited for ever, they would pile up on the rare routes, and no thread or post would ever be made.
      withdrawError?.();
      withdrawError = injectError(discord, rng, tally);
      [heard, heardAt] = [answerLog.answeredClicks, Date.now()];
    }
    if (Date.now() - heardAt > GIVE_UP_AFTER_SILENCE_MS)
      throw new Error(`The bot stopped answering:\n${bots.processes.map(({ output }) => output.stderr).join('\n')}`);
  }
}

async function injectFaults(): Promise<void> {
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
    await bots.whileStopped('SIGKILL', async () => tally('kills'), rng.below(bots.processes.length));
    if (kill % 10 === 0) console.error(`${kill} kills, ${answerLog.answeredClicks} clicks`);
  }
}

async function run(): Promise<Record<string, string[]>> {
  const cast = new Cast(discord, rng, shards);
  const { players } = cast;
  const members = players.map(({ member }) => member);
  const hardships = new Hardships(discord, members, Rng.seeded(rng.next()));
  await bots.isUp;
  const visitors = new Visitors(discord, members, Rng.seeded(rng.next()));
  await readDatabase((db) => visitors.handOutEggs(db));
  const onlookers = await Onlookers.gather(discord, readDatabase, Math.ceil(BOSS_HP_FOR_A_CLICK * clicks));
  const newcomers = [RAIDERS, CHALLENGERS].flatMap((kind) =>
    Array.from({ length: kind.atOnce }, () => new Newcomers(discord, Rng.seeded(rng.next()), kind)),
  );
  const solver = new Solver(discord, Rng.seeded(rng.next()));
  const linguists = new Linguists(discord, Rng.seeded(rng.next()));
  const commissioner = await Commissioner.takeOffice(discord, Rng.seeded(rng.next()));
  const bigCup = await BigCup.begin(discord);
  let isInjecting = true;
  const castSpells = async (): Promise<void> => {
    while (isInjecting) {
      for (const [name, spell] of Object.entries(hardships.spells)) {
        await bots.isUp;
        await spell();
        tally(name);
      }
      await sleep(CALM_BETWEEN_SPELLS_MS);
    }
  };
  const routines = [
    ...[...cast.inServer, ...cast.outside, ...linguists.players].map((player) => [player]),
    ...cast.travellers,
  ];
  const playing = routines.map(async (places) => {
    for (let step = 0, player = places[0]; isInjecting; step++) {
      if (step % STEPS_IN_ONE_PLACE === 0) player = pick(rng, places);
      await bots.isUp;
      await answerLog.recordStep(player);
      // Without a pause, a player whose gateway is down would spin and let nothing else run.
      await sleep(rng.below(10));
    }
  });
  const moderator = new Moderator(discord, Rng.seeded(rng.next()));
  const repeat = async (step: () => Promise<unknown>, pauseMs: number): Promise<void> => {
    while (isInjecting) {
      await bots.isUp;
      await step();
      await sleep(pauseMs);
    }
  };
  playing.push(
    castSpells(),
    repeat(() => moderator.step(), MODERATE_EVERY_MS),
    ...newcomers.map((each) => repeat(() => each.step(answerLog), 5)),
    repeat(() => commissioner.step(), MODERATE_EVERY_MS),
    repeat(() => bigCup.step(), MODERATE_EVERY_MS),
    repeat(() => onlookers.throwBall(), THROW_EVERY_MS),
    repeat(() => visitors.step(), VISIT_EVERY_MS),
    repeat(() => solver.step(), SOLVE_EVERY_MS),
    repeat(() => linguists.step(), CHANGE_LANGUAGE_EVERY_MS),
  );
  await Promise.race([injectFaults(), ...playing]).finally(() => (isInjecting = false));
  await Promise.all(playing);

  discord.clearRules();
  const before = await readDatabase(liveRevisions);
  await moderator.finish();
  for (const each of newcomers) for (let step = 0; step < CALM_STEPS; step++) await each.step(answerLog);
  await Promise.all(
    routines.map(async (places) => {
      for (const player of places) for (let step = 0; step < CALM_STEPS; step++) await answerLog.recordStep(player);
    }),
  );
  await returnToEachDuel(cast.outside, answerLog);
  for (let step = 0; step < CALM_CUP_STEPS; step++) await bigCup.step();
  const wrongRoles = await commissioner.findWrongRoles(readDatabase);
  const outsideChats = [...new Set(members.map(({ channel }) => channel))].filter(({ server }) => !server?.hasBot);
  const outsiderIds = cast.outside.map(({ member }) => member.id);
  const travellerIds = cast.travellers.map(([{ member }]) => member.id);
  return readDatabase(async (db) => {
    const matches = await db.match.groupBy({ by: ['game'], _count: true });
    console.log(`Matches: ${matches.map(({ game, _count: count }) => `${count} ${game}`).join(', ')}`);
    const playedOutside = await db.match.groupBy({ by: ['game'], where: { guildId: null }, _count: true });
    console.log(`Outside a server: ${playedOutside.map(({ game, _count: count }) => `${count} ${game}`).join(', ')}`);
    const cups = await db.cup.groupBy({ by: ['status'], _count: true });
    console.log(`Cups: ${cups.map(({ status, _count: count }) => `${count} ${status}`).join(', ')}`);
    console.log(`Gym badges won: ${await db.gymBadge.count()}. Roles given: ${discord.counts.addRole ?? 0}`);
    console.log(`Trades made: ${await db.tradeRecord.count()}`);
    const voided = await db.battleResult.count({ where: { isVoid: true, seat: 0 } });
    console.log(`Battles voided: ${voided}. Seasons closed: ${await db.season.count()}`);
    const { _all: throws, pokemonId: catches } = await db.sightingTry.count({
      select: { _all: true, pokemonId: true },
    });
    const raids = await db.raid.findMany();
    console.log(
      `Raids: ${raids.map((each) => `${each.tries} tries dealt ${each.damage} of ${each.maxHp}`).join(', ')}`,
    );
    console.log(`Throws at a sighting: ${throws}, of which ${catches} caught it`);
    console.log(`Paid by Today: ${await summariseRewards(db)}`);
    console.log(`Changes of language: ${linguists.changes}`);
    return {
      'Games never played': DRIVERS.map(({ name }) => name).filter(
        (name) => !matches.some(({ game }) => game.startsWith(name)),
      ),
      'Places never played in': await findUnplayed(db, [...cast.outside, ...linguists.players]),
      'Acknowledged actions lost': [...(await findLost(db, answerLog)), ...(await onlookers.findLost(db))],
      'Actions applied twice': await findDoubled(db, [...outsiderIds, ...travellerIds]),
      'Rewards lost or paid twice': [...(await visitors.findLost(db)), ...(await findWrongRewards(db))],
      'Second taps played': answerLog.secondTapsPlayed,
      'Ratings wrong': await findWrongRatings(db),
      'Puzzles lost or rated twice': await solver.findFaults(db),
      'Languages lost or wrong': await linguists.findFaults(db),
      'Raids wrong': await findWrongRaids(db),
      'Moderation lost or repeated': await moderator.findFaults(db),
      'Gyms or the queue wrong': await findLeagueFaults(db),
      'Roles wrong': wrongRoles,
      'Cups of eight wrong': await bigCup.findFaults(db),
      'Matches stuck': await findStuck(db, before),
      'Battles opened out of reach': (
        await db.match.findMany({ where: { channelId: { in: hardships.outOfReach.map(({ id }) => id) } } })
      ).map(({ id }) => id),
      'Overreach outside a server': await findOverreach(db, outsideChats, outsiderIds),
      'Labels refused': hardships.labelsRefused,
      'Payloads refused': discord.malformed.map(({ route, error }) => `${route}: ${error}`),
    };
  });
}

try {
  const findings = await run();
  console.log(`Clicks answered: ${answerLog.answeredClicks}, of which ${answerLog.acknowledged.length} were moves`);
  console.log(`Second taps ignored: ${answerLog.secondTapsIgnored}`);
  console.log(
    `Troubles: ${Object.entries(faultCounts)
      .map(([fault, count]) => `${count} × ${fault}`)
      .join(', ')}`,
  );
  for (const [check, faults] of Object.entries(findings)) {
    console.log([`${check}: ${faults.length}`, ...faults.slice(0, 10)].join('\n  '));
    if (faults.length > 0) process.exitCode = 1;
  }
} finally {
  await bots.kill();
  await discord.close();
  await cluster?.remove();
}
