import type { GameSwitch } from '../../host/feature.ts';
import type { Match } from '../../host/match/match.ts';
import { classicMode } from './classic/mode.ts';
import { gen1Mode } from './gen1/mode.ts';
import type { BattleMode } from './mode.ts';
import type { ModeName } from './order.ts';

export const MODES: Record<ModeName, BattleMode> = { classic: classicMode, gen1: gen1Mode };

export function switchOf({ game, label }: BattleMode): GameSwitch {
  return {
    id: game.name,
    label: label.replace(/^an? (.)(.*)/, (_, first: string, rest: string) => `${first.toUpperCase()}${rest}s`),
  };
}

export function modeOf(match: Match): BattleMode | undefined {
  return Object.values(MODES).find(({ game }) => game === match.game);
}
