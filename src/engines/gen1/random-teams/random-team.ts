import { SPECIES, type SpeciesId } from '../../dex/index.ts';
import { pick, type Random, sample } from '../../rng.ts';
import { bestMember, MAX_LEVEL, MAX_TEAM_SIZE, type Team, type TeamMember } from '../team.ts';
import { FAIR_LEVELS } from './generated/levels.ts';
import { movesetsOf } from './movesets.ts';

/** Left out of random teams, because no level makes them competitive. */
const TOO_WEAK = ['Caterpie', 'Metapod', 'Weedle', 'Kakuna', 'Magikarp', 'Ditto'];
/** A rival's counterpart is drawn from this many species, the nearest to it in strength. */
const PEERS = 20;

export const RANDOM_SPECIES: readonly SpeciesId[] = SPECIES.filter(({ name }) => !TOO_WEAK.includes(name)).map(
  ({ id }) => id,
);

/** The level at which a species wins about as often as any other: the stronger it is, the lower. */
export function fairLevel(species: SpeciesId): number {
  return FAIR_LEVELS[species] ?? MAX_LEVEL;
}

export function randomMember(random: Random, species: SpeciesId, level: number): TeamMember {
  return bestMember(species, pick(random, movesetsOf(species)), level);
}

/** Different species with sensible moves, at levels that even them out. */
export function randomTeam(random: Random, size: number): TeamMember[] {
  if (!Number.isInteger(size) || size < 1 || size > MAX_TEAM_SIZE) {
    throw new RangeError(`A team has 1 to ${MAX_TEAM_SIZE} Pokémon, not ${size}.`);
  }
  return sample(random, RANDOM_SPECIES, size).map((species) => randomMember(random, species, fairLevel(species)));
}

/** A team with the rival's levels, slot for slot. Levels can't even out the species here, so it draws species as strong. */
export function randomTeamAgainst(random: Random, rival: Team): TeamMember[] {
  const team: TeamMember[] = [];
  for (const { species, level } of rival) {
    const gap = (other: SpeciesId): number => Math.abs(fairLevel(other) - fairLevel(species));
    const unused = RANDOM_SPECIES.filter((other) => team.every((member) => member.species !== other));
    const peers = sample(random, unused).sort((a, b) => gap(a) - gap(b));
    team.push(randomMember(random, pick(random, peers.slice(0, PEERS)), level));
  }
  return team;
}
