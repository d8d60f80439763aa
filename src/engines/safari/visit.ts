import type { Random } from '../rng.ts';
import { takeTurn, TURN_ACTIONS, type TurnAction } from './encounter.ts';
import type { SafariEvent } from './events.ts';
import { fish, travel, walk } from './field.ts';
import type { Visit } from './state.ts';
import { type Area, LINKS, type Rod, RODS } from './zone.ts';

export type Action = TurnAction | 'step' | 'walk' | `fish-${Rod}` | `go-${Area}`;

export function actions({ outOf, encounter, area }: Visit): Action[] {
  if (outOf) return [];
  if (encounter) return [...TURN_ACTIONS];
  return [
    'step',
    'walk',
    ...RODS.map((rod) => `fish-${rod}` as const),
    ...LINKS[area].map((to) => `go-${to}` as const),
  ];
}

/** Takes one of {@link actions}, and changes the visit in place. */
export function apply(visit: Visit, action: Action, random: Random): SafariEvent[] {
  if (visit.encounter) return takeTurn(visit, visit.encounter, action as TurnAction, random);
  const [verb, object] = action.split('-');
  if (verb === 'fish') return fish(visit, object as Rod, random);
  if (verb === 'go') return travel(visit, object as Area);
  return walk(visit, verb === 'step' ? 1 : Infinity, random);
}
