// The Journey's balance. A sensible player presses the bot's own buttons, and plays many more journeys on the engine
// alone, since a share of first tries needs a larger sample than the buttons can give in a few minutes.
import { Command } from 'commander';
import { seededRngs, startLocalBot } from '../harness/bot.ts';
import { stoppedClock } from '../harness/clock.ts';
import { ButtonHands } from '../harness/journey/button-hands.ts';
import { EngineHands, type Milestone, playUntil, ruin } from '../harness/journey/play-through.ts';
import { SensiblePlayer, type Style } from '../harness/journey/sensible-player.ts';
import { wholeNumber } from '../harness/options.ts';
import { temporaryFolder } from '../harness/temporary-folder.ts';
import { speciesById, type SpeciesId } from '../src/engines/dex/index.ts';
import { CHAPTERS, STARTERS } from '../src/engines/journey/index.ts';
import { Rng } from '../src/engines/rng.ts';
import { LocalDiscord } from '../src/playground/index.ts';
import { openStore } from '../src/store/open-store.ts';
import { mean, median, report } from './report.ts';

const CHAMPION = CHAPTERS.length;
/** A journey that is not over by then counts as this many clicks. */
const MOST_CLICKS = 4000;

type Runs = Map<SpeciesId, Milestone[][]>;

async function forEachStarter(
  count: number,
  play: (starter: SpeciesId, index: number) => Promise<Milestone[]>,
): Promise<Runs> {
  const runs: Runs = new Map(STARTERS.map((starter) => [starter, []]));
  for (const [starter, played] of runs)
    for (let index = 0; index < count; index++) played.push(await play(starter, index));
  return runs;
}

const all = (runs: Runs): Milestone[][] => [...runs.values()].flat();
const clicksTo = (runs: Milestone[][], chapter: number): number =>
  median(runs.map((run) => run[chapter - 1]?.clicks ?? MOST_CLICKS));
const firstTries = (runs: Milestone[][], chapter: number): number =>
  100 * mean(runs.map((run) => Number(run[chapter]?.tries === 1)));

async function onButtons(count: number, seed: number): Promise<void> {
  const store = await openStore({ dataDir: temporaryFolder() });
  const { now } = stoppedClock();
  const discord = await LocalDiscord.start({ now, timeoutMs: 120_000 });
  const bot = await startLocalBot(discord, {
    db: store.db,
    now,
    newRng: seededRngs(seed),
    allowance: { burst: Infinity, perSecond: 1 },
  });
  // Pictures change no click, and drawing them would take most of the run.
  discord.channel.deny('AttachFiles');
  const openings: number[] = [];
  const runs = await forEachStarter(count, async (starter, index) => {
    const { name } = speciesById(starter);
    const hands = await new ButtonHands(store.db, discord.member(`${name} ${index}`)).open(name);
    openings.push(hands.fight ? hands.clicks : Infinity);
    return playUntil(hands, new SensiblePlayer('types', Rng.seeded(seed, starter, index)), CHAMPION, MOST_CLICKS);
  });
  await bot.stop();
  await discord.close();
  await store.close();

  console.log(`Through the buttons, ${count} with each starter`);
  report('To the first fight, at most', Math.max(...openings), 'clicks', { atMost: 3 });
  report('To the first badge, median', clicksTo(all(runs), 1), 'clicks', { atLeast: 40, atMost: 120 });
  for (const [starter, played] of runs) report(`  with ${speciesById(starter).name}`, clicksTo(played, 1), 'clicks');
  report('To Champion, median', clicksTo(all(runs), CHAMPION), 'clicks', { atLeast: 1200, atMost: 3000 });
  for (const [starter, played] of runs)
    report(`  with ${speciesById(starter).name}`, clicksTo(played, CHAMPION), 'clicks');
  report(
    'First tries won, all gyms together',
    mean(CHAPTERS.slice(0, -1).map((_, chapter) => firstTries(all(runs), chapter))),
    '%',
  );
}

function playEngine(count: number, seed: number, style: Style, chapter: number): Promise<Runs> {
  return forEachStarter(count, (starter, index) => {
    const rng = Rng.seeded(seed, starter, index);
    return playUntil(new EngineHands(starter, rng), new SensiblePlayer(style, rng), chapter, MOST_CLICKS);
  });
}

async function onEngine(count: number, seed: number): Promise<void> {
  const runs = await playEngine(count, seed, 'types', CHAMPION);
  console.log(
    `On the engine, ${count} with each starter. In brackets: ${STARTERS.map((id) => speciesById(id).name).join(', ')}`,
  );
  for (const [chapter, { leader }] of CHAPTERS.entries()) {
    const each = [...runs.values()].map((played) => Math.round(firstTries(played, chapter))).join(', ');
    const level = median(all(runs).map((run) => run[chapter]?.level ?? 0));
    const what = `First tries won: ${leader?.name ?? 'the League'}, at level ${level} (${each})`;
    report(what, firstTries(all(runs), chapter), '%', leader && { atLeast: 35, atMost: 80 });
  }

  const badges = CHAMPION - 1;
  const alone = await playEngine(Math.ceil(count / 4), seed, 'starter', badges);
  report('Actions to eight badges, catching for type, median', clicksTo(all(runs), badges));
  report(`Actions to eight badges, with the starter alone (up to ${MOST_CLICKS})`, clicksTo(all(alone), badges));
  report('Starter alone ÷ catching for type', clicksTo(all(alone), badges) / clicksTo(all(runs), badges), '×', {
    atLeast: 1.5,
  });

  const recoveries: number[] = [];
  for (let chapter = 0; chapter < CHAMPION; chapter++) {
    const rng = Rng.seeded(seed, 0, chapter);
    const hands = new EngineHands(STARTERS[chapter % STARTERS.length]!, rng);
    hands.play({ type: 'give-up' });
    ruin(hands.trainer(), chapter);
    const [won] = await playUntil(hands, new SensiblePlayer('types', rng), chapter + 1, MOST_CLICKS);
    if (won) recoveries.push(won.clicks);
  }
  report('Chapters won from one Magikarp and an empty bag', recoveries.length, `of ${CHAMPION}`, { atLeast: CHAMPION });
  report('  the longest took', Math.max(...recoveries), 'actions');
}

export const command = new Command()
  .option('--buttons <count>', 'journeys through the buttons, with each starter', wholeNumber, 3)
  .option('--engine <count>', 'journeys on the engine, with each starter', wholeNumber, 20)
  .option('--seed <number>', 'the seed', wholeNumber, 1)
  .action(async ({ buttons, engine, seed }: { buttons: number; engine: number; seed: number }) => {
    if (buttons > 0) await onButtons(buttons, seed);
    if (engine > 0) await onEngine(engine, seed);
  });
