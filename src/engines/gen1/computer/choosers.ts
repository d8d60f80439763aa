import type { Random } from '../../rng.ts';
import { anyOf, firstOf, withoutFirst } from '../bits.ts';
import { type Choice, choiceSet, CONTINUE } from '../choices.ts';
import type { Outcome, SideId } from '../events.ts';
import { play } from '../mechanics/turn.ts';
import type { Battle } from '../state/battle.ts';
import { expectedDamage } from './expected-damage.ts';

/** Picks a legal choice in an unfinished battle, reading the battle itself and allocating nothing. */
export type Chooser = (battle: Battle, side: SideId, random: Random) => Choice;

/** Evenly among all legal choices, switches included. */
export const randomChoice: Chooser = (battle, side, random) => {
  const legal = choiceSet(battle.sides[side]);
  return withoutFirst(legal) === 0 ? firstOf(legal) : anyOf(random, legal);
};

/**
 * The move with the best expected damage, or the first of equals. It never switches by choice.
 * A last Pokémon can't win by exploding, so it does that only when nothing else would hurt.
 */
export const bestDamageChoice: Chooser = (battle, id) => {
  const side = battle.sides[id];
  const isLast = side.standing === 1 << side.slot;
  let set = choiceSet(side);
  let best = firstOf(set);
  let most = 0;
  for (; set !== 0 && firstOf(set) < CONTINUE; set = withoutFirst(set)) {
    const move = side.active.moves[firstOf(set)]!;
    const damage = expectedDamage(side, side.foe, move);
    const worth = isLast && move.effect === 'explode' ? Math.min(1, damage) : damage;
    if (worth > most) {
      best = firstOf(set);
      most = worth;
    }
  }
  return best;
};

/** Plays a battle to its end with no events. The choosers draw on the battle's own generator. */
export function playOut(battle: Battle, chooser0: Chooser, chooser1: Chooser = chooser0): Outcome {
  while (battle.outcome === null) play(battle, chooser0(battle, 0, battle.rng), chooser1(battle, 1, battle.rng));
  return battle.outcome;
}
