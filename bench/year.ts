// A year of one busy server, on a moved clock. docs/developing/benchmarks.md has the method.
import { readdirSync } from 'node:fs';
import { Command } from 'commander';
import { seededRngs } from '../harness/bot.ts';
import { DAY } from '../harness/clock.ts';
import { type Driver, DRIVERS, SOLO_DRIVERS } from '../harness/drivers.ts';
import { driver as classic } from '../harness/games/classic.ts';
import { runFor } from '../harness/moved-clock.ts';
import { positiveInteger } from '../harness/options.ts';
import { Player } from '../harness/player.ts';
import { pick, Rng } from '../src/engines/rng.ts';
import type { Member } from '../src/playground/index.ts';
import { Prisma } from '../src/store/generated/client.ts';
import { cpuSeconds } from './built-engine.ts';
import { withBot, type World } from './in-process.ts';
import { mean, median, report } from './report.ts';

const MEMBERS = 12;
const STEPS_A_DAY = 8;
const TIMED_STEPS = 10;
/** If one player moves the board while the other presses it, that press has no message left to answer on. */
const DUEL_PATIENCE_MS = 3000;
/** The tables of what members have done and own. The manual promises to keep these until a member deletes them. */
const HISTORY = new Set<Prisma.ModelName>([
  'BagLedger',
  'BattleResult',
  'Cup',
  'CupEntrant',
  'CupEvent',
  'DailyBattle',
  'DailyTry',
  'GardenLedger',
  'GymBadge',
  'GymHonour',
  'HallOfFame',
  'Season',
  'TradeRecord',
]);
/** These fill up to a limit for each member, such as the 1,000 places of Bill's PC, which a year does not reach. */
const COLLECTIONS = new Set<Prisma.ModelName>([
  'BagItem',
  'GardenHolding',
  'GardenPlant',
  'OwnedSpecies',
  'Pokemon',
  'SafariSpecies',
]);
/** A table this small swings by more than a quarter from chance alone. */
const FEW_ROWS = 20;

interface Options {
  seed: number;
  weeks: number;
}

interface Week {
  rows: Map<Prisma.ModelName, number>;
  activeThreads: number;
  processThreads: number;
  /** The median CPU time of a click, as a multiple of the control's. */
  clickCost: number;
}

/** Each game has a channel, where one member plays the computer or two play each other. */
function seatPlayers({ discord }: World, members: Member[], rng: Rng): Player[] {
  const table = (driver: Driver, index: number, isDuel: boolean): Player[] => {
    const channel = discord.server.addChannel(`${driver.name}-${isDuel ? 'duel' : 'solo'}`);
    const [one, two] = [index, index + 1].map((seat) => members[seat % MEMBERS]!.in(channel)) as [Member, Member];
    if (!isDuel) return [new Player(driver, one, rng)];
    return [
      new Player(driver, one, rng, { opponent: two, timeoutMs: DUEL_PATIENCE_MS }),
      new Player(driver, two, rng, { opponent: one, timeoutMs: DUEL_PATIENCE_MS }),
    ];
  };
  return DRIVERS.flatMap((driver, index) => [
    ...(driver.needsOpponent ? [] : table(driver, index, false)),
    ...(driver.needsOpponent || driver.hasDuels ? table(driver, index + 1, true) : []),
  ]);
}

async function playDay(world: World, members: Member[], players: Player[], rng: Rng): Promise<void> {
  for (const member of members) (await member.command('today')).message?.delete();
  for (let step = 0; step < STEPS_A_DAY; step++) {
    await Promise.all(players.map((player) => player.step()));
    await world.bot.settle();
  }
  const sighting = world.discord.channel.messages.findLast(({ labels }) => labels.some((each) => /Throw/.test(each)));
  if (sighting) await pick(rng, members).click(sighting, /Throw/);
  await runFor(world, DAY);
}

async function cpuOfStep(player: Player): Promise<number> {
  const began = cpuSeconds();
  await player.step();
  return cpuSeconds() - began;
}

/** The players take turns here, so that all the CPU time during a click is that click's. */
async function costOfClick(players: Player[], control: Player): Promise<number> {
  const ours: number[] = [];
  const controls: number[] = [];
  for (const player of players.filter(({ driver }) => SOLO_DRIVERS.includes(driver))) {
    for (let step = 0; step < TIMED_STEPS; step++) {
      ours.push(await cpuOfStep(player));
      controls.push(await cpuOfStep(control));
    }
  }
  return median(ours) / median(controls);
}

async function countRows({ db }: World): Promise<Week['rows']> {
  const rows: Week['rows'] = new Map();
  for (const table of Object.values(Prisma.ModelName)) {
    const [{ count }] = await db.$queryRawUnsafe<[{ count: number }]>(`SELECT count(*)::int FROM "${table}"`);
    rows.set(table, count);
  }
  return rows;
}

/** The first quarter is left out, because the rows that are kept for 30 days are still building up in it. */
async function compareQuarters({ db }: World, weeks: Week[]): Promise<void> {
  const quarter = Math.floor(weeks.length / 4);
  const [second, last] = [weeks.slice(quarter, 2 * quarter), weeks.slice(-quarter)];
  const growth = (measure: (week: Week) => number, floor = 1): number =>
    Math.max(floor, mean(last.map(measure))) / Math.max(floor, mean(second.map(measure)));

  console.log('The last quarter, against the second:');
  for (const [table, count] of weeks.at(-1)!.rows) {
    const times = growth(({ rows }) => rows.get(table)!, FEW_ROWS);
    const kind = HISTORY.has(table) ? ', history' : COLLECTIONS.has(table) ? ', a collection' : '';
    if (count > FEW_ROWS) report(`${table} (${count} rows${kind})`, times, '×', kind ? {} : { atMost: 1.25 });
  }
  const activeThreads = growth((week) => week.activeThreads, 5);
  report(`Active threads in Discord (${weeks.at(-1)!.activeThreads})`, activeThreads, '×', { atMost: 1.25 });
  const processThreads = growth((week) => week.processThreads);
  report(`Threads of the process (${weeks.at(-1)!.processThreads})`, processThreads, '×', { atMost: 1.1 });
  const clickTime = growth((week) => week.clickCost, 0);
  report('Median CPU time of a click', clickTime, '×', { atMost: 1.25 });

  const [{ bytes }] = await db.$queryRaw<[{ bytes: number }]>`
    SELECT sum(pg_total_relation_size(quote_ident(name)))::float AS bytes FROM unnest(${[...HISTORY]}::text[]) name`;
  report('History on the disk', bytes / 2 ** 20, 'MB');
}

/** The machine's speed drifts during a run, so clicks are timed against those of a second bot, for which no time passes. */
async function playYear(world: World, controlWorld: World, { seed, weeks: count }: Options): Promise<void> {
  const { discord } = world;
  const rng = Rng.seeded(seed);
  const admin = discord.member('admin', discord.channel, { permissions: ['ManageGuild'] });
  await admin.command('admin setup', { channel: discord.channel });
  const members = Array.from({ length: MEMBERS }, (_, index) => discord.member(`member ${index}`));
  const players = seatPlayers(world, members, rng);
  const everyDay = players.filter(({ driver }) => !driver.thinksHard);
  const control = new Player(classic, controlWorld.discord.member('control'), Rng.seeded(seed, 1));

  const weeks: Week[] = [];
  while (weeks.length < count) {
    for (let day = 0; day < 7; day++) await playDay(world, members, day === 0 ? players : everyDay, rng);
    const clickCost = await costOfClick(players, control);
    weeks.push({
      rows: await countRows(world),
      activeThreads: discord.server.activeThreads.length,
      processThreads: readdirSync('/proc/self/task').length,
      clickCost,
    });
    console.error(`Week ${weeks.length}: a click costs ${clickCost.toFixed(2)} times the control's`);
  }
  await compareQuarters(world, weeks);
}

export const command: Command = new Command()
  .option('--seed <seed>', 'fixes every roll', positiveInteger, 1)
  .option('--weeks <count>', 'weeks to play', positiveInteger, 52)
  .action((options: Options) => {
    if (options.weeks < 4) command.error('error: --weeks must be at least 4, since quarters are compared.');
    return withBot({ picturesOff: true }, (control) =>
      withBot({ newRng: seededRngs(options.seed), picturesOff: true }, (world) => playYear(world, control, options)),
    );
  });
