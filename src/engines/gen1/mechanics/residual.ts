import type { Battle } from '../state/battle.ts';
import type { Side } from '../state/side.ts';
import { NO_TOXIC_COUNT } from '../state/volatiles.ts';
import { heal, hurt, sixteenth } from './hp.ts';

/** Glitch: once Toxic has started its count, poison, burns and Leech Seed all raise it and all multiply by it. */
function nextToll(side: Side): number {
  const { volatiles } = side.active;
  return sixteenth(side) * (volatiles.toxicCount === NO_TOXIC_COUNT ? 1 : ++volatiles.toxicCount);
}

export function sufferStatus(battle: Battle, side: Side): void {
  const { status } = side.pokemon;
  if (status === 'burn') hurt(battle, side, nextToll(side), 'burn');
  else if (status === 'poison' || status === 'toxic') hurt(battle, side, nextToll(side), 'poison');
}

/** What a Pokémon loses after its own action, rather than at the end of the turn. */
export function sufferResidual(battle: Battle, side: Side): void {
  if (side.pokemon.status !== null) sufferStatus(battle, side);
  if (side.active.volatiles.seeded && side.foe.pokemon.hp > 0) {
    const toll = nextToll(side);
    hurt(battle, side, toll, 'leech-seed');
    // Glitch: the opponent gains the whole toll, even if there was less to take.
    heal(battle, side.foe, toll, 'leech-seed');
  }
}
