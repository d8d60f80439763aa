// Seeded teams for training and measuring the Generation 1 computer.
import { MAX_MOVES, SPECIES } from '../src/engines/dex/index.ts';
import type { Tier } from '../src/engines/formats/index.ts';
import { bestMember, MAX_TEAM_SIZE, type Team } from '../src/engines/gen1/index.ts';
import { usage, usualSets } from '../src/engines/gen1/usual-sets.ts';
import { pickWeighted, type Random, sample } from '../src/engines/rng.ts';

/** Any species at level 100, each with any moves that it can learn. */
export function oddTeam(random: Random, size = MAX_TEAM_SIZE): Team {
  return sample(random, SPECIES, size).map(({ id, learnable }) => bestMember(id, sample(random, learnable, MAX_MOVES)));
}

/** Drawn from the computer's own idea of what is usual, so no fair test of it. */
export function usualTeam(random: Random, tier: Tier): Team {
  const chosen = new Set<number>();
  while (chosen.size < MAX_TEAM_SIZE) chosen.add(pickWeighted(random, SPECIES, ({ id }) => usage(id, tier)).id);
  return sample(random, [...chosen]).map((id) =>
    bestMember(id, pickWeighted(random, usualSets(id), ({ share }) => Math.ceil(share * 1000)).moves),
  );
}
