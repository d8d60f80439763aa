// How the computer's levels fare against each other with random teams of six. Exits 1 if one misses its target.
// Usage: npm run bench:computer [-- --battles N --budget NODES --only hard,normal]. Every figure but the time repeats.
import { parseArgs } from 'node:util';
import type { Chooser, Difficulty, SideId } from '../src/engines/gen1/index.ts';
import { cpuSeconds, gen1, Rng } from './gen1/built.ts';

const MATCHES = [
  { stronger: 'normal', weaker: 'easy', target: 0.85 },
  { stronger: 'hard', weaker: 'normal', target: 0.7 },
  { stronger: 'hard', weaker: 'easy', target: 0.95 },
] as const;
const Z_95 = 1.96;

const { values: options } = parseArgs({
  options: {
    battles: { type: 'string', default: '400' },
    budget: { type: 'string', default: `${gen1.HARD_BUDGET}` },
    seed: { type: 'string', default: '1' },
    only: { type: 'string' },
  },
});
const [battles, budget, seed] = (['battles', 'budget', 'seed'] as const).map((name) => {
  if (!/^[1-9]\d*$/.test(options[name])) throw new RangeError(`--${name} must be a whole number above 0.`);
  return Number(options[name]);
}) as [number, number, number];
const matches = MATCHES.filter(({ stronger, weaker }) => [undefined, `${stronger},${weaker}`].includes(options.only));
if (matches.length === 0) throw new RangeError('--only must be normal,easy or hard,normal or hard,easy.');

/** Wilson's 95% interval. */
function interval(wins: number, played: number): [number, number] {
  const centre = wins + Z_95 ** 2 / 2;
  const margin = Z_95 * Math.sqrt((wins * (played - wins)) / played + Z_95 ** 2 / 4);
  return [(centre - margin) / (played + Z_95 ** 2), (centre + margin) / (played + Z_95 ** 2)];
}

/** Battles 2n and 2n + 1 have the same teams, and the players change places. */
function playBattle(index: number, stronger: Difficulty, weaker: Difficulty, times: number[]): 'won' | 'lost' | 'drew' {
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

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

console.log(`${battles} battles a match, seed ${seed}, hard's budget ${budget} nodes. A draw is not a win.`);
for (const { stronger, weaker, target } of matches) {
  const tally = { won: 0, lost: 0, drew: 0 };
  const times: number[] = [];
  for (let index = 0; index < battles; index++) {
    const result = playBattle(index, stronger, weaker, times);
    tally[result]++;
    if (stronger === 'hard') console.error(`${stronger} ${result} against ${weaker}: ${tally.won} of ${index + 1}`);
  }
  times.sort((a, b) => a - b);
  const ms = (quantile: number): string => (times[Math.floor(quantile * (times.length - 1))]! * 1000).toFixed(1);
  const holds = tally.won / battles >= target;
  if (!holds) process.exitCode = 1;
  console.log(
    `${stronger} against ${weaker}: ${tally.won} won, ${tally.lost} lost, ${tally.drew} drawn = ${percent(tally.won / battles)}`,
    `(95% interval ${interval(tally.won, battles).map(percent).join(' to ')}); ${holds ? 'holds' : 'MISSES'} ${percent(target)}.`,
    `CPU for a choice: median ${ms(0.5)} ms, 95th percentile ${ms(0.95)} ms.`,
  );
}
