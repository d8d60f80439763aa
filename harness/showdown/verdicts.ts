// Seeded teams on both sides of every rule of the tiers, judged by us and by Showdown's validator.
import { MOVES, SPECIES } from '../../src/engines/dex/index.ts';
import { problemsIn, TIERS } from '../../src/engines/formats/index.ts';
import { bestMember } from '../../src/engines/gen1/team.ts';
import { formatPaste } from '../../src/engines/paste/index.ts';
import { between, chance, pick, Rng, sample } from '../../src/engines/rng.ts';
import { showdownProblems } from './validator.ts';

const NICKNAMES = ['Bob', 'bob', 'Ace', 'Mew', 'tauros', 'Togepi', 'Raichu-Alola', 'Mewtoo', '🐉'.repeat(10)];

function seededMember(rng) {
  const species = pick(rng, SPECIES);
  // The pairs that clash are among the moves learnt by level.
  const pool = chance(rng, 1, 3) ? [...new Set(species.levelUp.map(([, move]) => move))] : species.learnable;
  const moves = sample(rng, pool, Math.min(pool.length, between(rng, 1, 4)));
  const stray = pick(rng, MOVES).id;
  if (chance(rng, 1, 40) && !moves.includes(stray)) moves[0] = stray;
  const member = bestMember(species.id, moves, chance(rng, 1, 4) ? between(rng, 1, 60) : 100);
  const spread = (draw) => Object.fromEntries(Object.keys(member.dvs).map((stat) => [stat, draw()]));
  return {
    ...member,
    ...(chance(rng, 1, 10) && { dvs: spread(() => pick(rng, [0, 1, 7, 14, 15, 15, 15, 15])) }),
    ...(chance(rng, 1, 10) && { statExperience: spread(() => pick(rng, [0, 0, between(rng, 0, 65_535)])) }),
    ...(chance(rng, 1, 8) && { nickname: pick(rng, NICKNAMES) }),
  };
}

export function seededTeam(seed) {
  const rng = Rng.seeded(seed, 16);
  return Array.from({ length: pick(rng, [1, 1, 2, 2, 3, 4, 6]) }, () => seededMember(rng));
}

/** Counts Showdown's verdicts on each team in each tier, and lists those that differ from ours. */
export function compareVerdicts(teams, tiers = TIERS) {
  const tally = { legal: 0, illegal: 0, disagreements: [] };
  for (const team of teams) {
    const paste = formatPaste(team);
    for (const tier of tiers) {
      const [ours, theirs] = [problemsIn(team, tier), showdownProblems(paste, tier)];
      tally[theirs.length === 0 ? 'legal' : 'illegal']++;
      if ((ours.length === 0) !== (theirs.length === 0)) tally.disagreements.push({ tier, paste, ours, theirs });
    }
  }
  return tally;
}
