import {
  canLearn,
  findMove,
  isLaterMove,
  MAX_MOVES,
  type Move,
  moveById,
  type MoveId,
  type Species,
  suggestMove,
} from '../dex/index.ts';
import { Mistake, quote } from './problem.ts';

/** A move that it can still add: of the same type and kind as the one wanted if there is one, and as near in power. */
function standIn(species: Species, known: readonly MoveId[], wanted?: Move): string {
  const unlikeness = ({ type, category, power }: Move): number => {
    if (!wanted) return -power - (species.types.includes(type) ? 1000 : 0);
    return (
      (category === wanted.category ? 0 : 2000) + (type === wanted.type ? 0 : 1000) + Math.abs(power - wanted.power)
    );
  };
  const [nearest] = species.learnable
    .filter((id) => !known.includes(id))
    .map(moveById)
    .sort((a, b) => unlikeness(a) - unlikeness(b));
  return nearest ? `Try ${nearest.name}.` : 'Remove this line.';
}

function unknownMove(name: string, species: Species, known: readonly MoveId[]): Mistake {
  if (name.includes('/')) return new Mistake(`${quote(name)} offers a choice of moves. Keep one of them.`);
  if (isLaterMove(name)) return new Mistake(`${quote(name)} came after Generation 1. ${standIn(species, known)}`);
  const meant = suggestMove(name, species.learnable.map(moveById)) ?? suggestMove(name);
  return new Mistake(
    `${quote(name)} is not a move. ${meant ? `Did you mean ${meant.name}?` : standIn(species, known)}`,
  );
}

/** The move that a line adds to those that the Pokémon knows so far. */
export function readMove(name: string, species: Species, known: readonly MoveId[]): MoveId | Mistake {
  if (known.length === MAX_MOVES) {
    return new Mistake(`${quote(name)} would be a fifth move for ${species.name}. Keep four.`);
  }
  const move = findMove(name);
  if (!move) return unknownMove(name, species, known);
  if (known.includes(move.id)) return new Mistake(`${species.name} has ${move.name} twice. Remove one.`);
  if (canLearn(species, move.id)) return move.id;
  return new Mistake(`${species.name} can't learn ${move.name} in Generation 1. ${standIn(species, known, move)}`);
}
