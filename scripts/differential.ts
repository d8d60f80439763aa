// Compares the Generation 1 engine with Showdown's simulator at length. Exits 1 on any disagreement.
import { Command } from 'commander';
import { wholeNumber } from '../harness/options.ts';
import { compareDistributions } from '../harness/showdown/distributions.ts';
import { playInLockstep } from '../harness/showdown/lockstep.ts';
import { SEEDS_TO_COVER_MOVES, wildTeams } from '../harness/showdown/wild-teams.ts';

const LOCKSTEP_TURNS = 150;
const SAMPLE = { battles: 60, maxTurns: 20 };

const { battles, pairings, firstSeed } = new Command('npm run differential --')
  .option(
    '--battles <count>',
    'battles played on both engines with the same rolls',
    wholeNumber,
    SEEDS_TO_COVER_MOVES * 25,
  )
  .option(
    '--pairings <count>',
    'pairs of teams that each engine plays with its own rolls',
    wholeNumber,
    SEEDS_TO_COVER_MOVES,
  )
  .option('--first-seed <seed>', 'the seed of the first battle and the first pairing', wholeNumber, 0)
  .parse()
  .opts<{ battles: number; pairings: number; firstSeed: number }>();

let disagreements = 0;
function report(disagreement: string): void {
  console.log(disagreement);
  disagreements++;
  process.exitCode = 1;
}

let turns = 0;
const moves = new Set<number>();
for (let played = 1; played <= battles; played++) {
  const result = playInLockstep(firstSeed + played - 1, { maxTurns: LOCKSTEP_TURNS });
  turns += result.turns;
  for (const event of result.events) if (event.type === 'move') moves.add(event.move);
  if (result.disagreement) report(result.disagreement);
  if (played % 500 === 0) console.error(`${played} of ${battles} battles`);
}
console.log(
  `Same rolls: ${battles} battles, ${turns} turns, ${moves.size} different moves, ${disagreements} disagreements.`,
);

disagreements = 0;
let compared = 0;
for (let seed = firstSeed; seed < firstSeed + pairings; seed++) {
  // Two a side, so that most battles end within the sample's turns.
  const teams = wildTeams(seed).map((team) => team.slice(0, 2));
  try {
    const result = compareDistributions(teams, { ...SAMPLE, seed });
    compared += result.compared;
    result.disagreements.forEach(report);
  } catch (error) {
    // Showdown's own fault after Transform. Dropping only that battle would skew its sample.
    if (!String(error).includes('moveSlot is null')) throw error;
    console.log(`Seed ${seed} is left out: Showdown threw an error after Transform.`);
  }
}
console.log(
  `Own rolls: ${pairings} pairings of ${SAMPLE.battles} battles, ${compared} figures, ${disagreements} disagreements.`,
);
