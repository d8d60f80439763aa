// Compares our verdicts on teams with those of Showdown's validator. `--teams N` sizes the seeded part.
import { parseArgs } from 'node:util';
import { compareVerdicts, seededTeam } from '../harness/showdown/verdicts.ts';
import { SPECIES } from '../src/engines/dex/index.ts';
import { bestMember } from '../src/engines/gen1/team.ts';

const { values } = parseArgs({ options: { teams: { type: 'string', default: '10000' } } });

function* everyPairOfMoves() {
  for (const { id, learnable } of SPECIES) {
    for (const [index, move] of learnable.entries()) {
      for (const other of learnable.slice(index + 1)) yield [bestMember(id, [move, other])];
    }
  }
}

function report(title, { legal, illegal, disagreements }) {
  console.log(`${title}: ${legal} legal, ${illegal} illegal, ${disagreements.length} judged otherwise by us`);
  for (const disagreement of disagreements.slice(0, 5)) console.log(disagreement);
  if (disagreements.length > 0) process.exitCode = 1;
}

const teams = Array.from({ length: Number(values.teams) }, (_, seed) => seededTeam(seed));
report(`${teams.length} seeded teams in each tier`, compareVerdicts(teams));
report('Every pair of moves of every species, in Ubers', compareVerdicts(everyPairOfMoves(), ['ubers']));
