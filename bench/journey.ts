// The Journey's balance, for a player who presses only the blue button and for one who thinks.
// docs/developing/benchmarks.md has the method.
import { Argument, Command, Option } from 'commander';
import { seededRngs } from '../harness/bot.ts';
import { DAY } from '../harness/clock.ts';
import { ButtonHands } from '../harness/journey/button-hands.ts';
import * as measures from '../harness/journey/measures.ts';
import { EngineHands, inChapter, playUntil, type Result, ruin } from '../harness/journey/play-through.ts';
import { BLUE_PLAYER, type Player, ThinkingPlayer } from '../harness/journey/players.ts';
import { runFor } from '../harness/moved-clock.ts';
import { positiveInteger, wholeNumber } from '../harness/options.ts';
import { openToday } from '../harness/today.ts';
import { speciesById, type SpeciesId } from '../src/engines/dex/index.ts';
import * as journey from '../src/engines/journey/index.ts';
import { CHAPTERS, LEAGUE_CHAPTER, STARTERS } from '../src/engines/journey/index.ts';
import { Rng } from '../src/engines/rng.ts';
import { opponentName } from '../src/features/games/journey/opponents.ts';
import { withBot } from './in-process.ts';
import { mean, median, quantile, report, type Target } from './report.ts';

const CHAMPION = CHAPTERS.length;
/** A journey that is not over by then has failed. */
const MOST_CLICKS = 4000;
/** A day's play. Each day begins with a look at Today, which pays its gift and deals its quests. */
const CLICKS_IN_A_DAY = 100;

const STYLES = ['blue', 'thinks'] as const;
type Style = (typeof STYLES)[number];
const FIRST_TRIES: Record<Style, Target> = { blue: { atLeast: 25, atMost: 60 }, thinks: { atLeast: 50, atMost: 85 } };

interface Run {
  results: Result[];
  clicks: number;
  forcedClicks?: number;
  waitingClicks?: number;
}

type Play = (style: Style, starter: SpeciesId, rng: Rng) => Promise<Run>;

interface Options {
  runs: number;
  seed: number;
  engineOnly?: true;
  player?: Style;
}

const playerOf = (style: Style, rng: Rng): Player => (style === 'blue' ? BLUE_PLAYER : new ThinkingPlayer(rng));
const percentOf = <Each>(all: Each[], holds: (each: Each) => boolean): number =>
  100 * mean(all.map((each) => Number(holds(each))));

const onTheEngine: Play = async (style, starter, rng) => {
  const hands = new EngineHands(starter, rng);
  await playUntil(hands, playerOf(style, rng), inChapter(CHAMPION), MOST_CLICKS);
  return hands;
};

function throughTheButtons(work: (play: Play) => Promise<void>): Promise<void> {
  let newRng = seededRngs();
  let members = 0;
  return withBot({ newRng: () => newRng() }, async (world) => {
    const { db, discord } = world;
    // Pictures change no click, and drawing them would take most of the run.
    discord.channel.deny('AttachFiles');
    await work(async (style, starter, rng) => {
      // Each journey has dice of its own, so it does not depend on which others are played.
      newRng = seededRngs(rng.next());
      const member = discord.member(`Trainer ${members++}`);
      const hands = new ButtonHands(db, member);
      hands.onScreen = async () => {
        if (hands.clicks % CLICKS_IN_A_DAY !== 0) return;
        await runFor(world, DAY);
        await openToday(member);
      };
      await openToday(member);
      await hands.open(speciesById(starter).name);
      if (style === 'thinks') await playUntil(hands, playerOf(style, rng), inChapter(CHAMPION), MOST_CLICKS);
      else
        while (measures.clicksToChampion(hands.results) === Infinity && hands.clicks < MOST_CLICKS)
          await hands.pressBlue();
      // The logs of finished fights would slow the next journey down, and the same dice would give a Pokémon the same id.
      await db.match.deleteMany();
      await db.pokemon.deleteMany();
      return hands;
    });
  });
}

/** `blue` is the blue player's runs, if there are any, which the thinking player must beat. */
function reportRuns(style: Style, runs: Run[], blue: Run[]): void {
  const each = (measure: (results: Result[]) => number, some = runs): number[] =>
    some.map(({ results }) => measure(results));
  const [toBadge, toChampion] = [each(measures.clicksToFirstBadge), each(measures.clicksToChampion)];
  if (style === 'blue') {
    report('The first fight, at most', Math.max(...each(([first]) => first!.turns)), 'turns', { atMost: 6 });
    report(
      '  won',
      percentOf(runs, ({ results }) => results[0]!.outcome === 'won'),
      '%',
      { atLeast: 80 },
    );
    report('To the first badge, median', median(toBadge), 'taps', { atMost: 100 });
    report('  9 in 10 within', quantile(toBadge, 0.9), 'taps', { atMost: 170 });
    report('To Champion, median', median(toChampion), 'taps', { atMost: 2000 });
    report(
      'Never over 4 losses in a row to one opponent',
      percentOf(each(measures.mostLossesInARow), (most) => most <= 4),
      '%',
      { atLeast: 90 },
    );
  } else {
    const [blueBadge, blueChampion] = [measures.clicksToFirstBadge, measures.clicksToChampion].map((measure) =>
      blue.length > 0 ? median(each(measure, blue)) : undefined,
    );
    report('To the first badge, median', median(toBadge), 'taps', { under: blueBadge });
    report('To Champion, median', median(toChampion), 'taps', { atMost: blueChampion && 0.75 * blueChampion });
  }
  report('Became Champion', percentOf(toChampion, Number.isFinite), '%', { atLeast: 100 });
  for (const [chapter, { leader }] of CHAPTERS.slice(0, LEAGUE_CHAPTER).entries()) {
    const won = percentOf(runs, ({ results }) => measures.wonFirstTry(results, chapter));
    report(`First tries won against ${opponentName(leader!)}`, won, '%', FIRST_TRIES[style]);
  }
  report(
    'First runs won at the League',
    percentOf(runs, ({ results }) => measures.wonFirstLeagueRun(results)),
    '%',
  );
  if (runs[0]!.forcedClicks === undefined) return;
  const shareOf = (count: (run: Run) => number | undefined): number =>
    (100 * mean(runs.map((run) => count(run)!))) / mean(runs.map(({ clicks }) => clicks));
  report(
    'Taps that offered no choice',
    shareOf((run) => run.forcedClicks),
    '%',
    style === 'blue' ? { under: 3 } : {},
  );
  report(
    'Taps on Stay in or Continue, with a choice or not',
    shareOf((run) => run.waitingClicks),
    '%',
  );
}

async function reportJourneys(play: Play, { runs: count, seed, player }: Options): Promise<void> {
  const styles = player ? [player] : STYLES;
  const runs: (Run & { style: Style; starter: SpeciesId })[] = [];
  for (let index = 0; index < count; index++)
    for (const starter of STARTERS)
      for (const style of styles) {
        const { results, clicks, forcedClicks, waitingClicks } = await play(
          style,
          starter,
          Rng.seeded(seed, starter, index),
        );
        runs.push({ style, starter, results, clicks, forcedClicks, waitingClicks });
      }
  for (const starter of [...STARTERS, undefined]) {
    const runsOf = (style: Style): Run[] =>
      runs.filter((run) => run.style === style && (!starter || run.starter === starter));
    for (const style of styles) {
      const who = style === 'blue' ? 'presses only blue' : 'thinks';
      console.log(`${starter ? speciesById(starter).name : 'Every starter'}, for a player who ${who}`);
      reportRuns(style, runsOf(style), runsOf('blue'));
    }
  }
}

/** Makes a Champion set out again, and says whether that run is won. */
async function winsRun(style: Style, rules: journey.RunRules, starter: SpeciesId, rng: Rng): Promise<boolean> {
  const hands = new EngineHands(starter, rng);
  Object.assign(hands.trainer().progress, { badges: LEAGUE_CHAPTER, titles: 1 });
  hands.perform({ type: 'restart', rules, starter });
  const { progress } = await playUntil(hands, playerOf(style, rng), (trainer) => !trainer.progress.run, MOST_CLICKS);
  return !progress.run;
}

async function reportChallenges({ runs, seed }: Options): Promise<void> {
  async function percentWon(
    style: Style,
    rules: journey.RunRules,
    starters: SpeciesId[],
    count: number,
  ): Promise<number> {
    const wins: boolean[] = [];
    for (const starter of starters)
      for (let index = 0; index < count; index++)
        wins.push(await winsRun(style, rules, starter, Rng.seeded(seed, starter, index)));
    return percentOf(wins, Boolean);
  }
  console.log('On the engine');
  const nuzlockes = await percentWon('thinks', { challenge: 'nuzlocke' }, STARTERS, runs);
  report(`Nuzlockes won by thinking, of ${STARTERS.length * runs}`, nuzlockes, '%', { atLeast: 10, atMost: 40 });
  report(
    'Runs with no items won by blue, of 3',
    await percentWon('blue', { challenge: 'no-items' }, STARTERS, 1),
    '%',
    { atLeast: 100 },
  );
  for (const type of journey.RUN_TYPES)
    report(
      `Runs of only ${type} won by blue, of 3`,
      await percentWon('blue', { challenge: 'one-type', type }, STARTERS, 1),
      '%',
      { atLeast: 100 },
    );

  let recovered = 0;
  for (let chapter = 0; chapter < CHAMPION; chapter++) {
    const hands = new EngineHands(STARTERS[chapter % STARTERS.length]!, Rng.seeded(seed, 0, chapter));
    hands.play({ type: 'give-up' });
    ruin(hands.trainer(), chapter);
    if (inChapter(chapter + 1)(await playUntil(hands, BLUE_PLAYER, inChapter(chapter + 1), MOST_CLICKS))) recovered++;
  }
  report('Chapters won by blue from one Magikarp and an empty bag', recovered, `of ${CHAMPION}`, { atLeast: CHAMPION });
}

const PARTS = ['road', 'challenges'];

export const command = new Command()
  .addArgument(new Argument('[parts...]').choices(PARTS).default(PARTS))
  .option('--runs <count>', 'journeys with each starter, for each player', positiveInteger, 30)
  .option('--seed <number>', 'the seed', wholeNumber, 1)
  .addOption(new Option('--player <player>', 'play the road with only this one').choices(STYLES))
  .option(
    '--engine-only',
    'press no buttons, which is quicker for tuning, counts no page as a tap and leaves out Today',
  )
  .action(async (parts: string[], options: Options) => {
    if (parts.includes('road')) {
      if (options.engineOnly) await reportJourneys(onTheEngine, options);
      else await throughTheButtons((play) => reportJourneys(play, options));
    }
    if (parts.includes('challenges')) await reportChallenges(options);
  });
