// Deals daily battles, and plays each again on new rolls to see whether the check that passed it holds.
import { Command } from 'commander';
import { dealTeams, TEST_PLAYERS, winRate } from '../src/engines/daily/index.ts';
import { Rng } from '../src/engines/rng.ts';
import { RIVALS } from '../src/features/games/daily/rivals.ts';
import { mean, median, report } from './report.ts';

const DAYS_FOR_EACH_RIVAL = 4;
const BATTLES = 300;

/** Three standard errors of a rate that the check measures on 100 battles. */
const margin = (rate: number): number => 3 * Math.sqrt((rate * (1 - rate)) / 100);

export const command = new Command().action(() => {
  const rng = Rng.seeded(1);
  const days = Array.from({ length: DAYS_FOR_EACH_RIVAL }, () => RIVALS)
    .flat()
    .map(({ type }) => {
      const before = process.cpuUsage();
      const teams = dealTeams(type, rng);
      return { teams, ms: process.cpuUsage(before).user / 1000 };
    });
  const times = days.map(({ ms }) => ms);
  console.log(`${days.length} days, each played again ${BATTLES} times by each player`);
  report('CPU time of a deal, median', median(times), 'ms', { under: 1500 });
  report('CPU time of a deal, longest', Math.max(...times), 'ms');

  for (const [name, player] of Object.entries(TEST_PLAYERS)) {
    const rates = days.map(({ teams }) => 100 * winRate(teams, player, BATTLES, rng));
    const [least, most] = player.wins;
    report(`${name}: wins on the mean day`, mean(rates), '%');
    if (least > 0)
      report(`${name}: on its worst day`, Math.min(...rates), '%', { atLeast: 100 * (least - margin(least)) });
    report(`${name}: on its best day`, Math.max(...rates), '%', { atMost: 100 * (most + margin(most)) });
  }
});
