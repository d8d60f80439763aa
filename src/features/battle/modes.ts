import type { GameSwitch } from '../../host/feature.ts';
import type { Match } from '../../host/match/match.ts';
import { classicMode } from './classic/mode.ts';
import { gen1Mode } from './gen1/mode.ts';
import type { BattleMode } from './mode.ts';
import type { ModeName } from './order.ts';

export const MODES: Record<ModeName, BattleMode> = { classic: classicMode, gen1: gen1Mode };

export const SWITCHES: Record<ModeName, GameSwitch> = {
  classic: { id: 'classic', label: 'Classic battles' },
  gen1: { id: 'gen1', label: 'Gen 1 battles' },
};

export function modeOf(match: Match): BattleMode | undefined {
  return Object.values(MODES).find(({ game }) => game === match.game);
}
