import type { MoveId } from '../dex/index.ts';
import { type Choice, choices, CONTINUE, FIRST_SWITCH, PASS, STRUGGLE_CHOICE } from './choices.ts';
import type { SideId } from './events.ts';
import type { Battle } from './state/battle.ts';
import type { Side } from './state/side.ts';

/** Why there is no move to pick. `locked` is the middle of a move of several turns. */
export type ContinueReason = 'sleep' | 'freeze' | 'trapped' | 'recharging' | 'locked';

/** A legal choice, with what a button for it has to say. */
export type Option = { readonly choice: Choice } & (
  | { readonly kind: 'move'; readonly slot: number; readonly move: MoveId }
  | { readonly kind: 'switch'; readonly slot: number }
  | { readonly kind: 'continue'; readonly reason: ContinueReason }
  | { readonly kind: 'struggle' }
  | { readonly kind: 'pass' }
);

function continueReason({ pokemon: { status }, active: { volatiles } }: Side): ContinueReason {
  if (status === 'sleep' || status === 'freeze') return status;
  if (volatiles.trapped) return 'trapped';
  return volatiles.recharging ? 'recharging' : 'locked';
}

export function optionsOf(battle: Battle, id: SideId): Option[] {
  const side = battle.sides[id];
  return choices(battle, id).map((choice): Option => {
    if (choice >= FIRST_SWITCH) return { choice, kind: 'switch', slot: choice - FIRST_SWITCH };
    if (choice === PASS) return { choice, kind: 'pass' };
    if (choice === STRUGGLE_CHOICE) return { choice, kind: 'struggle' };
    if (choice === CONTINUE) return { choice, kind: 'continue', reason: continueReason(side) };
    return { choice, kind: 'move', slot: choice, move: side.active.moves[choice]!.id };
  });
}
