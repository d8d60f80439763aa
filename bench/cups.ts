// Times clicks in a large cup, and other members' clicks during its steps. docs/developing/benchmarks.md has the method.
import { setTimeout as sleep } from 'node:timers/promises';
import { Command } from 'commander';
import { launchBot } from '../harness/bot-process.ts';
import { driver as classic } from '../harness/games/classic.ts';
import { giveUp, openCalls, signUp } from '../harness/games/cup.ts';
import { positiveNumber } from '../harness/options.ts';
import { temporaryFolder } from '../harness/temporary-folder.ts';
import { MOST_PLAYERS, stagesOf } from '../src/engines/cup/index.ts';
import { LocalDiscord, type Member, type Message } from '../src/playground/index.ts';
import { openStore } from '../src/store/open-store.ts';
import type { StoreLocation } from '../src/store/store.ts';
import { Crowd } from './crowd.ts';
import { median, report } from './report.ts';

const LONGEST_DELAY_MS = 100;
const FEW_PLAYERS = 8;
const PRESSES = 200;
const BATTLES = 8;
const PATIENCE_MS = 15 * 60_000;

interface Cup {
  players: Member[];
  post: Message;
}

/** A round robin at its sign-up, in a channel of its own. */
async function holdCup(discord: LocalDiscord, name: string, size: number, readyMinutes: number): Promise<Cup> {
  const channel = discord.server.addChannel(name);
  const players = Array.from({ length: size }, (_, index) => discord.member(`${name} ${index}`, channel));
  return { players, post: await signUp(players, { name, style: 'round-robin', 'ready-minutes': readyMinutes }) };
}

async function startCup({ players, post }: Cup): Promise<void> {
  await players[0]?.click(post, 'Start');
}

/** Gives a cup a result in every round but its last. The embedded database takes one process, so the bot is stopped. */
async function playAllButLastRound(location: StoreLocation, name: string, size: number): Promise<void> {
  const slots = stagesOf('round-robin', size)
    .flat()
    .slice(0, -size / 2);
  const store = await openStore(location);
  const { id: cupId } = await store.db.cup.findFirstOrThrow({ where: { name } });
  const data = slots.map(({ key, sources }, number) => {
    const seeds = sources.map((source) => ('seed' in source ? source.seed : 0));
    return { cupId, number, event: { type: 'won', pairing: key, seeds, winner: seeds[number % 2] } };
  });
  await store.db.cupEvent.createMany({ data });
  await store.close();
}

/** The median time to answer a button on each cup's post. The cups take turns, so that both meet the same noise. */
async function pressTimes(cups: Cup[], label: string): Promise<number[]> {
  const times = cups.map((): number[] => []);
  for (let press = 0; press < PRESSES; press++) {
    for (const [index, { players, post }] of cups.entries()) {
      const began = performance.now();
      await players[press % players.length]?.click(post, label);
      times[index]?.push(performance.now() - began);
    }
  }
  return times.map(median);
}

/** Plays some of the pairings that are waiting, one at each sweep, so that each is a step of its own. */
async function playBattles({ players, post }: Cup): Promise<void> {
  const calls = openCalls(post.channel);
  if (calls.length < BATTLES) throw new Error(`Only ${calls.length} pairings were called.`);
  for (const call of calls.slice(0, BATTLES)) {
    const pair = players.filter(({ id }) => call.pinged.includes(id)).map((player) => player.in(call.channel));
    for (const player of pair) await player.click(call, 'Ready');
    await giveUp(pair[0] as Member);
    await sleep(2000);
  }
}

async function measure(rate: number): Promise<void> {
  const discord = await LocalDiscord.start({ requestsPerSecond: Infinity, keepRequests: 0, timeoutMs: 60_000 });
  const location = { dataDir: temporaryFolder() };
  let bot = launchBot(discord, location);
  let lost = 0;
  const crowd = new Crowd(discord, classic, () => lost++);
  const waitFor = (isSo: () => boolean): Promise<unknown> => discord.waitFor(isSo, PATIENCE_MS);

  /** Reports the slowest of other members' clicks while `work` goes on, and returns their median. */
  async function slowestDuring(label: string, work: () => Promise<unknown>, usualMs?: number): Promise<number> {
    let isOver = false;
    lost = 0;
    const [times] = await Promise.all([
      crowd.latency(rate, Infinity, () => isOver),
      work().finally(() => (isOver = true)),
    ]);
    report(`${label}: median`, times.median, 'ms');
    report(`${label}: slowest`, times.slowest, 'ms', { under: usualMs && usualMs + LONGEST_DELAY_MS });
    report(`${label}: clicks lost`, lost, '', { atMost: 0 });
    return times.median;
  }

  try {
    await bot.ready();
    const small = await holdCup(discord, 'small', FEW_PLAYERS, 60);
    const large = await holdCup(discord, 'large', MOST_PLAYERS, 60);
    const abandoned = await holdCup(discord, 'abandoned', MOST_PLAYERS, 1);
    for (const cup of [small, large]) await startCup(cup);
    await waitFor(() => discord.server.activeThreads.length >= (FEW_PLAYERS + MOST_PLAYERS) / 2);
    await bot.kill('SIGTERM');
    await playAllButLastRound(location, 'large', MOST_PLAYERS);
    await (bot = launchBot(discord, location)).ready();
    await crowd.rate(10);

    console.log(`${rate} classic clicks a second on the embedded database, during:`);
    const usualMs = await slowestDuring('nothing else', () => sleep(20_000));
    await slowestDuring(
      `the last round of a round robin of ${MOST_PLAYERS}`,
      async () => {
        // One of these changes a result, so the cup closes its first round and calls its last in one step.
        const admin = discord.member('admin', large.post.channel, { permissions: ['ManageGuild'] });
        const [, one, other] = large.players;
        await admin.command('cup result', { winner: one, loser: other });
        await admin.command('cup result', { winner: other, loser: one });
        await sleep(60_000);
        await playBattles(large);
      },
      usualMs,
    );
    await slowestDuring(
      `an abandoned round robin of ${MOST_PLAYERS}`,
      () => startCup(abandoned).then(() => waitFor(() => abandoned.post.text.includes('no champion'))),
      usualMs,
    );

    console.log('The median time to answer My battle:');
    const [few = NaN, many = NaN] = await pressTimes([small, large], 'My battle');
    report(`with ${FEW_PLAYERS} players`, few, 'ms');
    report(`with ${MOST_PLAYERS} players and 8,000 results`, many, 'ms', { under: 1.5 * few });
  } finally {
    await bot.kill('SIGTERM');
    await discord.close();
  }
}

export const command = new Command()
  .option('--rate <clicks>', "other members' clicks a second", positiveNumber, 20)
  .action(({ rate }: { rate: number }) => measure(rate));
