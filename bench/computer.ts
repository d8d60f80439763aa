// How the computer's levels fare against each other with random teams of six. Only the times vary between runs.
import { Command, Option } from 'commander';
import { positiveInteger } from '../harness/options.ts';
import type { Chooser, SideId } from '../src/engines/gen1/index.ts';
import { percent } from '../src/text/format.ts';
import { cpuSeconds, gen1, Rng } from './built-engine.ts';
import { median, quantile, report } from './report.ts';

const MATCHES = [
  { stronger: 'normal', weaker: 'easy', target: 85 },
  { stronger: 'hard', weaker: 'normal', target: 70 },
  { stronger: 'hard', weaker: 'easy', target: 95 },
] as const;
const Z_95 = 1.96;

type Match = (typeof MATCHES)[number];

interface Options {
  battles: number;
  budget: number;
  seed: number;
  only?: string;
}

const nameOf = ({ stronger, weaker }: Match): string => `${stronger},${weaker}`;

/** Wilson's 95% interval. */
function interval(wins: number, played: number): [number, number] {
  const centre = wins + Z_95 ** 2 / 2;
  const margin = Z_95 * Math.sqrt((wins * (played - wins)) / played + Z_95 ** 2 / 4);
  return [(centre - margin) / (played + Z_95 ** 2), (centre + margin) / (played + Z_95 ** 2)];
}

/** Battles 2n and 2n + 1 have the same teams, and the players change places. */
function playBattle(
  index: number,
  { stronger, weaker }: Match,
  { seed, budget }: Options,
  times: number[],
): 'won' | 'lost' | 'drew' {
  const dealer = Rng.seeded(seed, 0, index >> 1);
  const teams = [gen1.randomTeam(dealer, 6), gen1.randomTeam(dealer, 6)] as const;
  const battle = gen1.startBattle(teams, { rng: Rng.seeded(seed, 1, index), clauses: gen1.STANDARD_CLAUSES });
  const strong = gen1.computerChooser(stronger, Rng.seeded(seed, 2, index), budget);
  const weak = gen1.computerChooser(weaker, Rng.seeded(seed, 3, index), budget);
  const timed: Chooser = (...seat) => {
    const started = cpuSeconds();
    const choice = strong(...seat);
    if (gen1.choices(battle, seat[1]).length > 1) times.push(cpuSeconds() - started);
    return choice;
  };
  const side = (index % 2) as SideId;
  const outcome = side === 0 ? gen1.playOut(battle, timed, weak) : gen1.playOut(battle, weak, timed);
  if (outcome === 'draw') return 'drew';
  return outcome === side ? 'won' : 'lost';
}

function playMatch(match: Match, options: Options): void {
  const { stronger, weaker, target } = match;
  const { battles } = options;
  const tally = { won: 0, lost: 0, drew: 0 };
  const times: number[] = [];
  for (let index = 0; index < battles; index++) {
    const result = playBattle(index, match, options, times);
    tally[result]++;
    if (stronger === 'hard') console.error(`${stronger} ${result} against ${weaker}: ${tally.won} of ${index + 1}`);
  }
  const [low, high] = interval(tally.won, battles);
  console.log(`${stronger} against ${weaker}: ${tally.won} won, ${tally.lost} lost, ${tally.drew} drawn`);
  report(`Wins (95% interval ${percent(low)} to ${percent(high)})`, (100 * tally.won) / battles, '%', {
    atLeast: target,
  });
  report('CPU for a choice, median', 1000 * median(times), 'ms');
  report('CPU for a choice, 95th percentile', 1000 * quantile(times, 0.95), 'ms');
}

export const command = new Command()
  .option('--battles <count>', 'battles in each match', positiveInteger, 400)
  .option('--budget <nodes>', "the hard level's search budget", positiveInteger, gen1.HARD_BUDGET)
  .option('--seed <seed>', 'fixes the teams and the rolls', positiveInteger, 1)
  .addOption(new Option('--only <match>', 'play one match').choices(MATCHES.map(nameOf)))
  .action((options: Options) => {
    const { battles, budget, seed, only } = options;
    console.log(`${battles} battles a match, seed ${seed}, hard's budget ${budget} nodes. A draw is not a win.`);
    for (const match of MATCHES) if (!only || only === nameOf(match)) playMatch(match, options);
  });
