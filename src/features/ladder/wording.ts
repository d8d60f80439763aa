import type { ModeName } from '../battle/index.ts';
import type { Rated } from './rating.ts';

export const MODE_LOOKS: Record<ModeName, { emoji: string; name: string }> = {
  classic: { emoji: '⚔️', name: 'Classic' },
  gen1: { emoji: '🎮', name: 'Gen 1' },
};

export const MODES = Object.keys(MODE_LOOKS) as ModeName[];

export const UNRATED_REMARK = 'unrated (saved team against random)';

const CAP_REASONS = {
  opponent: 'at the limit for one opponent',
  walkover: 'a repeat forfeit or timeout earns nothing new',
};

export function modeTitle(mode: ModeName): string {
  return `${MODE_LOOKS[mode].emoji} ${MODE_LOOKS[mode].name}`;
}

export function signed(change: number): string {
  return change === 0 ? '±0' : `${change > 0 ? '+' : '−'}${Math.abs(change)}`;
}

export function ratingRemark({ points, change, cappedBy }: Rated): string {
  return `rating **${points}** (${signed(change)}${cappedBy ? `, ${CAP_REASONS[cappedBy]}` : ''})`;
}
