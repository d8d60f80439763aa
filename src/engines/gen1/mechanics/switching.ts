import { NO_MOVE } from '../move-rules.ts';
import type { Battle } from '../state/battle.ts';
import type { Side } from '../state/side.ts';
import { takeStatusDamage } from './hp.ts';
import { applyStatusPenalty } from './stages.ts';

export function sendOut(battle: Battle, side: Side, slot: number): void {
  side.place(slot);
  side.selectedSlot = 0;
  side.foe.active.lastMove = NO_MOVE;
  applyStatusPenalty(side);

  const { pokemon } = side;
  pokemon.seen = true;
  battle.log?.add(side, {
    type: 'switch',
    level: pokemon.build.level,
    hp: pokemon.hp,
    maxHp: pokemon.build.stats.hp,
    status: pokemon.status,
  });
}

/** A switch by choice. Unlike a replacement, the newcomer suffers its poison or burn at once. */
export function switchTo(battle: Battle, side: Side, slot: number): void {
  if (side.pokemon.status === 'toxic') side.pokemon.status = 'poison';
  sendOut(battle, side, slot);

  // Glitch: if the opponent's trapping move came from Metronome, it is Metronome that starts over.
  const { foe } = side;
  if (foe.active.volatiles.trappingTurns > 0) {
    const source = foe.active.moves[foe.selectedSlot];
    if (source?.effect === 'metronome') foe.force(source);
  }
  takeStatusDamage(battle, side);
}
