// The balance of Plants. Seeded, so every figure but the time is the same on each run. Exits 1 if one misses its target.
// Usage: npm run bench:plants [-- SCALE], where SCALE multiplies every sample's size.
import { battleOpposition, DIFFICULTIES, rollBattleEnemies } from '../src/engines/plants/enemies.ts';
import { MAX_LEVEL, type Stage } from '../src/engines/plants/growth.ts';
import { SPECIES, SPECIES_IDS } from '../src/engines/plants/species/index.ts';
import { TOWER_HEIGHT } from '../src/engines/plants/tower.ts';
import { Rng } from '../src/engines/rng.ts';
import { climbTower, fightOnAuto, randomTeam, startingTeam } from './plants/fights.ts';
import { daysToGrowTeam, fightsToUnlockSoil } from './plants/newcomer.ts';
import { STRATEGIES, waterPerClick } from './plants/strategies.ts';

const SEED = 2026;
const scale = Number(process.argv[2] ?? 1);
if (!(scale > 0)) throw new RangeError(`The scale must be a positive number, not "${process.argv[2]}".`);

let streams = 0;
function repeat<T>(times: number, trial: (rng: Rng) => T): T[] {
  const rng = Rng.seeded(SEED, streams++);
  return Array.from({ length: Math.ceil(times * scale) }, () => trial(rng));
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const percent = (flags: boolean[]): number => 100 * mean(flags.map(Number));
const quantile = (values: number[], q: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(q * (values.length - 1))]!;

function report(figure: string, value: number, low = -Infinity, high = Infinity): void {
  const holds = value >= low && value <= high;
  const bounds = [low, high].map((bound) => (Number.isFinite(bound) ? String(+bound.toFixed(2)) : ''));
  const target = bounds.some(Boolean) ? `${holds ? 'holds' : 'MISSES'} ${bounds.join('..')}` : '';
  console.log(`${figure.padEnd(68)}${String(+value.toFixed(2)).padStart(7)}  ${target}`);
  if (!holds) process.exitCode = 1;
}

function equalTeams(level: number, stage: Stage): void {
  console.log(`\nRandom 4v4 teams at level ${level}, stage ${stage}`);
  const started = process.cpuUsage();
  const fights = repeat(8000, (rng) => {
    const lineup = { team: randomTeam(rng, level, stage), enemies: randomTeam(rng, level, stage), cunning: 100 };
    return { ...lineup, ...fightOnAuto(rng, lineup) };
  });
  const { user, system } = process.cpuUsage(started);
  const rates = SPECIES_IDS.map((id) => {
    const results = fights.flatMap(({ team, enemies, won }) => [
      ...team.filter(({ species }) => species === id).map(() => won),
      ...enemies.filter(({ species }) => species === id).map(() => !won),
    ]);
    return { name: SPECIES[id].name, rate: percent(results) };
  }).toSorted((a, b) => a.rate - b.rate);
  report(`Lowest win rate, % (${rates[0]!.name})`, rates[0]!.rate, 43, 57);
  report(`Highest win rate, % (${rates.at(-1)!.name})`, rates.at(-1)!.rate, 43, 57);
  const decisions = fights.map((fight) => fight.decisions);
  report('Decisions, lower quartile', quantile(decisions, 0.25), 8, 25);
  report('Decisions, median', quantile(decisions, 0.5), 8, 25);
  report('Decisions, upper quartile', quantile(decisions, 0.75), 8, 25);
  report('Fights with 8 to 25 decisions, %', percent(decisions.map((count) => count >= 8 && count <= 25)));
  report('CPU time of a fight on Auto, ms', (user + system) / 1000 / fights.length, -Infinity, 5);
}

equalTeams(1, 1);
equalTeams(10, 2);
equalTeams(MAX_LEVEL, 3);

console.log('\nThe starting team on Auto');
const WIN_TARGETS: Record<number, number[]> = { 1: [75, 85], 5: [0, 15] };
for (const difficulty of DIFFICULTIES) {
  const wins = repeat(1500, (rng) => {
    const team = startingTeam(rng);
    return fightOnAuto(rng, { team, ...battleOpposition(difficulty, rollBattleEnemies(rng, difficulty), team) }).won;
  });
  report(`Wins at difficulty ${difficulty}, %`, percent(wins), ...(WIN_TARGETS[difficulty] ?? []));
}
const earlyRuns = repeat(300, (rng) => climbTower(rng, startingTeam(rng)));
report('Tower stages cleared, median', quantile(earlyRuns, 0.5));
report('Tower stages cleared, most', quantile(earlyRuns, 1), 0, TOWER_HEIGHT / 2 - 1);

console.log('\nA random fully grown team on Auto');
const cleared = repeat(300, (rng) => climbTower(rng, randomTeam(rng, MAX_LEVEL, 3)) === TOWER_HEIGHT);
report('Runs that clear the Tower, %', percent(cleared), 30, 70);
const hardest = repeat(500, (rng) => {
  const team = randomTeam(rng, MAX_LEVEL, 3);
  return fightOnAuto(rng, { team, ...battleOpposition(5, rollBattleEnemies(rng, 5), team) }).won;
});
report('Wins at difficulty 5, %', percent(hardest));

console.log('\nA newcomer');
const unlocks = repeat(500, fightsToUnlockSoil);
report('Fights to unlock Soil, median', quantile(unlocks, 0.5), 3, 10);
report('Newcomers who unlock it in 3 to 10, %', percent(unlocks.map((fights) => fights >= 3 && fights <= 10)));
for (const hoards of [false, true]) {
  const days = repeat(20, (rng) => daysToGrowTeam(rng, hoards));
  const habit = hoards ? 'hoarding water' : 'watering at once';
  report(`Days to grow a team fully, ${habit}, fewest`, quantile(days, 0), 14);
  report(`Days to grow a team fully, ${habit}, median`, quantile(days, 0.5), 14);
}

console.log('\nReward for a click, in water');
let toBeat = Infinity;
for (const [name, strategy] of Object.entries(STRATEGIES)) {
  const reward = mean(repeat(15, (rng) => waterPerClick(rng, strategy)));
  report(name, reward, -Infinity, toBeat);
  if (toBeat === Infinity) toBeat = reward;
}
