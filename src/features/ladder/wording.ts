import type { ModeName } from '../battle/index.ts';
import type { Rated } from './rating.ts';

export const MODE_TITLES: Record<ModeName, string> = { classic: '⚔️ Classic', gen1: '🎮 Gen 1' };

export const UNRATED_REMARK = 'unrated (saved team against random)';

const HELD_BY = {
  opponent: 'at the limit for one opponent',
  walkover: 'a repeat forfeit or timeout earns nothing new',
};

export function signed(change: number): string {
  return change === 0 ? '±0' : `${change > 0 ? '+' : '−'}${Math.abs(change)}`;
}

export function ratingRemark({ points, change, heldBy }: Rated): string {
  return `rating **${points}** (${signed(change)}${heldBy ? `, ${HELD_BY[heldBy]}` : ''})`;
}
