// Turns a second of the built Generation 1 engine and of Showdown's simulator, in one run.
// Both play whole battles between the same random teams of six, picking evenly among the legal choices, and both pay
// for setting each battle up. They take turns over several rounds, so that a busy machine slows both alike.
import { Command } from 'commander';
import { positiveNumber } from '../harness/options.ts';
import type { Battle } from '../harness/showdown/oracle.ts';
import { startShowdown } from '../harness/showdown/simulator.ts';
import { cpuSeconds, gen1, Rng } from './built-engine.ts';
import { median, report } from './report.ts';

const TARGET = 600;
const ROUNDS = 7;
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
function randomInput({ activeRequest: request, pokemon }: InstanceType<typeof Battle>['p1']): string {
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

/** Reading the CPU time has a cost, so it is read once for each batch of battles. */
function timer(play: (index: number) => number, batchSize: number, seconds: number) {
  let battles = 0;
  let allTurns = 0;
  return {
    meanTurns: () => allTurns / battles,
    turnsPerSecond(): number {
      const started = cpuSeconds();
      let turns = 0;
      while (cpuSeconds() - started < seconds) {
        for (let played = 0; played < batchSize; played++) turns += play(battles++);
      }
      allTurns += turns;
      return turns / (cpuSeconds() - started);
    },
  };
}

export const command = new Command()
  .option('--seconds <seconds>', 'CPU time of each round', positiveNumber, 1)
  .action(({ seconds }: { seconds: number }) => {
    const ours = timer(playOurs, 200, seconds);
    const showdown = timer(playShowdown, 1, seconds);
    ours.turnsPerSecond();
    for (let round = 0; round < WARM_UP_ROUNDS; round++) showdown.turnsPerSecond();
    const rounds = Array.from({ length: ROUNDS }, () => [ours.turnsPerSecond(), showdown.turnsPerSecond()] as const);

    console.log(`Turns per CPU second, the median of ${ROUNDS} rounds`);
    report(`Tallgrass, ${ours.meanTurns().toFixed(1)} turns a battle`, median(rounds.map(([rate]) => rate)));
    report(`Showdown, ${showdown.meanTurns().toFixed(1)} turns a battle`, median(rounds.map(([, rate]) => rate)));
    const ratios = rounds.map(([fast, slow]) => fast / slow);
    const range = `${Math.min(...ratios).toFixed(0)} to ${Math.max(...ratios).toFixed(0)}`;
    report(`Times as fast (rounds from ${range})`, median(ratios), '', { atLeast: TARGET });
  });
