import type { MoveRule } from '../move-rules.ts';
import type { Side } from '../state/side.ts';
import { GHOST } from '../state/typing.ts';

type Test = (side: Side, slot: number) => boolean;

const isTransform = ({ effect }: MoveRule): boolean => effect === 'transform';

function everyUnfainted(side: Side, test: Test): boolean {
  for (let slot = 0; slot < side.team.length; slot++) if (side.team[slot]!.hp > 0 && !test(side, slot)) return false;
  return true;
}

const isGhost: Test = (side, slot) => (slot === side.slot ? side.active : side.team[slot]!.build).typing.has(GHOST);

const canOnlyTransform: Test = (side, slot) =>
  (slot === side.slot ? side.active : side.team[slot]!.build).moves.every(isTransform);

const isHarmless: Test = (side, slot) => {
  const pokemon = side.team[slot]!;
  if (pokemon.status === 'freeze') return true;
  if ((slot === side.slot ? side.pp : pokemon.pp) === 0 && everyUnfainted(side.foe, isGhost)) return true;
  return canOnlyTransform(side, slot) && everyUnfainted(side.foe, canOnlyTransform);
};

/** Whether everyone left is frozen, can only Transform into the same, or can only Struggle against Ghosts. */
export function isStalemate(side: Side): boolean {
  // Fast path: the active Pokémon alone rules out a stalemate on nearly every turn.
  if (side.pokemon.status !== 'freeze' && side.pp !== 0 && !isTransform(side.active.moves[0]!)) return false;
  return everyUnfainted(side, isHarmless) && everyUnfainted(side.foe, isHarmless);
}
