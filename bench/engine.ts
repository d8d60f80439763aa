// Turns a second of the built Generation 1 engine and of Showdown's simulator, in one run. Exits 1 below 200 times.
// Both play whole battles between the same random teams of six, picking evenly among the legal choices, and both pay
// for setting each battle up. They take turns over several rounds, so that a busy machine slows both alike.
import type { Battle as ShowdownBattle } from '@pkmn/sim';
import { startShowdown } from '../harness/showdown/simulator.ts';
import { cpuSeconds, gen1, Rng } from './gen1/built.ts';

const TARGET = 200;
const ROUNDS = 7;
const SECONDS_PER_ROUND = 1;
/** Showdown is slow to reach its full speed. */
const WARM_UP_ROUNDS = 8;
const PAIRINGS = 500;

const rng = Rng.seeded(1);
const pairings = Array.from({ length: PAIRINGS }, () => [gen1.randomTeam(rng, 6), gen1.randomTeam(rng, 6)] as const);

function playOurs(index: number): number {
  const battle = gen1.startBattle(pairings[index % PAIRINGS]!, { rng });
  while (battle.outcome === null)
    gen1.update(battle, gen1.randomChoice(battle, 0, rng), gen1.randomChoice(battle, 1, rng));
  return battle.turn;
}

/** Reads only the request that Showdown has already made, so that choosing costs it next to nothing. */
function randomInput({ activeRequest: request, pokemon }: ShowdownBattle['p1']): string {
  if (!request || request.wait) return '';
  const active = 'active' in request ? request.active[0] : undefined;
  const moves = active?.moves.flatMap(({ disabled }, slot) => (disabled ? [] : `move ${slot + 1}`)) ?? [];
  const switches = active?.trapped
    ? []
    : pokemon.flatMap(({ hp }, slot) => (slot > 0 && hp > 0 ? `switch ${slot + 1}` : []));
  const inputs = [...moves, ...switches];
  return inputs[rng.below(inputs.length)]!;
}

function playShowdown(index: number): number {
  const battle = startShowdown(pairings[index % PAIRINGS], { seed: index });
  while (!battle.ended) battle.makeChoices(randomInput(battle.p1), randomInput(battle.p2));
  return battle.turn;
}

function contender(play: (index: number) => number, battlesPerLook: number) {
  let battles = 0;
  let allTurns = 0;
  return {
    meanTurns: () => allTurns / battles,
    turnsPerSecond(): number {
      const started = cpuSeconds();
      let turns = 0;
      while (cpuSeconds() - started < SECONDS_PER_ROUND) {
        for (let played = 0; played < battlesPerLook; played++) turns += play(battles++);
      }
      allTurns += turns;
      return turns / (cpuSeconds() - started);
    },
  };
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;
const whole = (value: number): string => Math.round(value).toLocaleString('en');

const ours = contender(playOurs, 200);
const showdown = contender(playShowdown, 1);
ours.turnsPerSecond();
for (let round = 0; round < WARM_UP_ROUNDS; round++) showdown.turnsPerSecond();
const rounds = Array.from({ length: ROUNDS }, () => [ours.turnsPerSecond(), showdown.turnsPerSecond()] as const);
const ratios = rounds.map(([fast, slow]) => fast / slow);

for (const [column, [name, { meanTurns }]] of Object.entries({ Tallgrass: ours, '@pkmn/sim': showdown }).entries()) {
  const rate = median(rounds.map((round) => round[column]!));
  console.log(`${name}  ${whole(rate).padStart(10)} turns per CPU second, ${meanTurns().toFixed(1)} turns a battle`);
}
const holds = median(ratios) >= TARGET;
console.log(
  `${whole(median(ratios))} times as fast (median of ${ROUNDS} rounds, ${whole(Math.min(...ratios))} to ${whole(Math.max(...ratios))});`,
  `${holds ? 'holds' : 'MISSES'} ${TARGET}.`,
);
if (!holds) process.exitCode = 1;
