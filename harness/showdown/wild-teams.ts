// Teams that no player would bring, to reach the corners of the rules.
import { MOVES, SPECIES } from '../../src/engines/dex/index.ts';
import { bestMember } from '../../src/engines/gen1/index.ts';
import { between, chance, pick, Rng, sample } from '../../src/engines/rng.ts';

const LEARNT = MOVES.filter(({ name }) => name !== 'Struggle').map(({ id }) => id);
const ODD = MOVES.filter(({ name }) =>
  /Substitute|Counter|Bide|Rage|Wrap|Clamp|Hyper Beam|Haze|Mimic|Mirror|Metronome|Transform|Disable|Toxic|Seed|Rest|Thrash|Fly|Explosion|Spore|Ice Beam|Ember|Jump Kick|Confuse|Wave|Stomp|Amnesia|Reflect|Twineedle/.test(
    name,
  ),
).map(({ id }) => id);

function wildMember(rng, pool, mixedLevels) {
  const moves = sample(rng, pool, pick(rng, [1, 2, 3, 4, 4, 4, 4, 4]));
  const member = bestMember(pick(rng, SPECIES).id, moves, mixedLevels ? between(rng, 1, 100) : 100);
  if (chance(rng, 3, 4)) return member;
  const stats = (most) => Object.fromEntries(Object.keys(member.dvs).map((stat) => [stat, between(rng, 0, most)]));
  return { ...member, dvs: stats(15), statExperience: stats(65_535) };
}

/** Both teams draw on every move, or on a few, so that rare pairs of moves meet often. `move` is sure to be there. */
function teamsAround(rng, move) {
  const few = [...sample(rng, ODD, between(rng, 2, 6)), ...sample(rng, LEARNT, 3)];
  const pool = [...new Set([move, ...(chance(rng, 1, 4) ? LEARNT : few)])];
  const mixedLevels = chance(rng, 1, 5);
  return [0, 1].map(() => {
    const [lead, ...rest] = Array.from({ length: between(rng, 1, 6) }, () => wildMember(rng, pool, mixedLevels));
    return [{ ...lead, moves: [...new Set([move, ...lead.moves])].slice(0, 4) }, ...rest];
  });
}

export const SEEDS_TO_COVER_MOVES = LEARNT.length;

/** Consecutive seeds give both leads each move in turn, in their first slot. */
export function wildTeams(seed) {
  return teamsAround(Rng.seeded(seed, 7), LEARNT[seed % LEARNT.length]);
}
