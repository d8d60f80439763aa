import { loadBuilt } from '../built-engine.ts';
import { mean, report } from '../report.ts';
import { playBattle } from './battles.ts';

const { chanceAt } = await loadBuilt('review/chances.js');
const { Worlds } = await loadBuilt('review/worlds.js');

/** Turns that are close together say much the same, so only one in this many is judged. */
const EVERY = 8;
const DECILES = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const healthOf = ({ team }): number => team.reduce((sum, { hp, build }) => sum + hp / build.stats.hp, 0);

export function measureChances(battles: number, seed: number): void {
  const positions: { chance: number; health: number[]; won: number }[] = [];
  for (let index = 0; index < battles; index++) {
    const { record, ending, steps } = playBattle(seed, index);
    const { outcome } = ending;
    if (outcome !== 0 && outcome !== 1) continue;
    const worlds = new Worlds(record);
    for (const [at, moment] of worlds.moments.entries()) {
      if (moment.kind !== 'turn' || (moment.view.turn + index) % EVERY !== 0) continue;
      positions.push({
        chance: chanceAt(worlds, moment),
        health: steps[at].battle.sides.map(healthOf),
        won: 1 - outcome,
      });
    }
  }

  console.log(`${positions.length} positions from ${battles} battles, each counted from both sides`);
  const fromBothSides = positions.flatMap(({ chance, won }) => [
    { chance, won },
    { chance: 1 - chance, won: 1 - won },
  ]);
  for (const decile of DECILES.filter((each) => each !== 5)) {
    const near = fromBothSides.filter(({ chance }) => Math.round(10 * chance) === decile);
    const target = { atLeast: 10 * decile - 5, atMost: 10 * decile + 5 };
    report(`Won, of ${near.length} given about ${10 * decile}%`, 100 * mean(near.map(({ won }) => won)), '%', target);
  }
  // From both sides this one would be 50% whatever the judge said.
  const even = positions.filter(({ chance }) => Math.round(10 * chance) === 5);
  report(`Won by the first side, of ${even.length} given about 50%`, 100 * mean(even.map(({ won }) => won)), '%', {
    atLeast: 45,
    atMost: 55,
  });

  const brier = (judge: (position: (typeof positions)[number]) => number): number =>
    mean(positions.map((position) => (judge(position) - position.won) ** 2));
  // Judging by HP gets the better of two forms, and the slope that suits these very positions best.
  const leads = [([ours, theirs]: number[]) => ours - theirs, ([ours, theirs]: number[]) => Math.log(ours / theirs)];
  const slopes = Array.from({ length: 80 }, (_, step) => (step + 1) / 20);
  const byHealth = Math.min(
    ...leads.flatMap((lead) => slopes.map((slope) => brier(({ health }) => 1 / (1 + Math.exp(-slope * lead(health)))))),
  );
  const ours = brier(({ chance }) => chance);
  report(
    `Brier score ${ours.toFixed(3)}, lower than ${byHealth.toFixed(3)} by HP alone by`,
    100 * (1 - ours / byHealth),
    '%',
    { atLeast: 8 },
  );
}
