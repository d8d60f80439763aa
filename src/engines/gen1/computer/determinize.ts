import { MAX_MOVES, type MoveId } from '../../dex/index.ts';
import { pick, type Random } from '../../rng.ts';
import { movesetsOf } from '../random-teams/movesets.ts';
import { fairLevel, RANDOM_SPECIES, randomMember } from '../random-teams/random-team.ts';
import { foeView, rebuildBattle } from '../rebuild.ts';
import type { Battle } from '../state/battle.ts';
import { buildOf } from '../state/pokemon.ts';
import { bestMember, MAX_LEVEL, type TeamMember } from '../team.ts';
import type { PlayerView, SeenPokemon, SideView } from '../view.ts';

/** A random-team moveset that holds every move shown so far, or else the shown moves padded from any set. */
function guessMoves(random: Random, { species, shownMoves }: SeenPokemon): readonly MoveId[] {
  const sets = movesetsOf(species);
  const fitting = sets.filter((set) => shownMoves.every((move) => set.includes(move)));
  if (fitting.length > 0) return pick(random, fitting);
  return [...new Set([...shownMoves, ...pick(random, sets)])].slice(0, MAX_MOVES);
}

/** A team that fits what has been seen of a side. Unseen Pokémon are assumed to be as strong as the seen ones. */
function guessTeam(random: Random, { team }: SideView): TeamMember[] {
  const seen = team.filter((pokemon) => pokemon !== null);
  const strength = seen.reduce((sum, { species, level }) => sum + level / fairLevel(species), 0) / seen.length;
  const taken = new Set(seen.map(({ species }) => species));
  return team.map((pokemon) => {
    if (pokemon) return bestMember(pokemon.species, guessMoves(random, pokemon), pokemon.level);
    let species = pick(random, RANDOM_SPECIES);
    while (taken.has(species)) species = pick(random, RANDOM_SPECIES);
    taken.add(species);
    return randomMember(random, species, Math.min(MAX_LEVEL, Math.ceil(fairLevel(species) * strength)));
  });
}

/** A full battle that fits the player's view, with the opponent's secrets guessed as a random team would have them. */
export function determinize(view: PlayerView, random: Random): Battle {
  return rebuildBattle(view, guessTeam(random, foeView(view)).map(buildOf), random);
}
