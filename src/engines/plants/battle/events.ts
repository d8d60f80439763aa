import type { EffectId } from '../effects.ts';
import type { Matchup } from '../type-wheel.ts';
import type { Effect, Outcome } from './state.ts';

export type DamageCause = 'strike' | 'wilt' | 'corrosion' | 'chill' | 'tether' | 'intoxicate' | 'thorns';

/** `plant` is a fighter's position. `health`, `shield`, `wait` and `effect` are the values after the event. */
export type BattleEvent =
  | { type: 'turn'; plant: number }
  | { type: 'skill'; plant: number; name: string; target: number; maddened: boolean }
  | { type: 'passive'; plant: number; name: string }
  | { type: 'slept' | 'fainted' | 'dodged' | 'warded'; plant: number }
  | ({ type: 'damaged'; plant: number; amount: number; health: number; shield: number } & Blow)
  | { type: 'healed' | 'revived'; plant: number; amount: number; health: number }
  | { type: 'shielded'; plant: number; amount: number; shield: number }
  | { type: 'delayed' | 'hastened'; plant: number; wait: number }
  | { type: 'affected'; plant: number; effect: Effect }
  | { type: 'effect-ended'; plant: number; id: EffectId; early: boolean }
  | { type: 'ended'; outcome: Outcome };

export type Blow = { cause: 'strike'; crit: boolean; matchup: Matchup } | { cause: Exclude<DamageCause, 'strike'> };
