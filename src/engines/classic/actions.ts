import type { Move } from './duel.ts';
import { SPECIES_NAMES, type SpeciesName } from './species.ts';

// Actions are short strings, because each is also part of a button's id. Their spelling must never change.

export function moveAction(move: Move): string {
  if (move.kind === 'heal') return 'heal';
  return move.kind === 'attack' ? `attack.${move.index}` : `switch.${move.slot}`;
}

/** Names the species, not its place in the hand, because both trainers' buttons are on one board. */
export function leadAction(name: SpeciesName): string {
  return `lead.${SPECIES_NAMES.indexOf(name)}`;
}

/** One name in a draft, or a whole hand against the computer, in any order. */
export function pickAction(names: readonly string[]): string {
  const places = names.map((name) => SPECIES_NAMES.indexOf(name as SpeciesName));
  return `pick.${places.toSorted((a, b) => a - b).join('.')}`;
}

export const RANDOM_HAND_ACTION = 'surprise';

export function parseAction(action: string): { verb: string; numbers: number[] } {
  const [verb = '', ...numbers] = action.split('.');
  return { verb, numbers: numbers.map(Number) };
}
