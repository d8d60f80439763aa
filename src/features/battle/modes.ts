import type { Match } from '../../host/match/match.ts';
import { classicMode } from './classic/mode.ts';
import type { BattleMode } from './mode.ts';
import type { ModeName } from './order.ts';

export const MODES: Record<ModeName, BattleMode> = { classic: classicMode };

export function modeOf(match: Match): BattleMode | undefined {
  return Object.values(MODES).find(({ game }) => game === match.game);
}
