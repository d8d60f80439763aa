import { chance, pickWeighted, type Random } from '../rng.ts';
import { meet, takeTurn, TURN_ACTIONS, type TurnAction } from './encounter.ts';
import type { SafariEvent } from './events.ts';
import { slotsOf } from './habitats.ts';
import type { Visit } from './state.ts';
import { CASTS_PER_BITE } from './tables.ts';
import { rollWild } from './wild.ts';
import { type Area, BYTE, LINKS, type Rod, RODS, STEPS_BETWEEN_AREAS } from './zone.ts';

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

/** Out of 256, for each step in tall grass. */
const ENCOUNTER_RATE = 30;
const OUT_OF_STEPS: SafariEvent = { type: 'game-over', outOf: 'steps' };

/** Whether the game goes on. As on the cartridge, what ends it is a step taken with the counter already at 0. */
function spendStep(visit: Visit): boolean {
  if (visit.steps === 0) {
    visit.outOf = 'steps';
    return false;
  }
  visit.steps--;
  visit.safeSteps = Math.max(0, visit.safeSteps - 1);
  return true;
}

function appear(visit: Visit, random: Random, rod?: Rod): SafariEvent {
  const slots = slotsOf({ version: visit.version, area: visit.area, rod });
  const wild = rollWild(
    pickWeighted(random, slots, ({ weight }) => weight),
    random,
  );
  meet(visit, wild);
  return { type: 'appear', species: wild.species, level: wild.level, hooked: rod !== undefined };
}

/** Walks through the grass until something appears, the game ends, or `most` steps are taken. */
function walk(visit: Visit, most: number, random: Random): SafariEvent[] {
  const before = visit.steps;
  const walked = (): SafariEvent => ({ type: 'walk', taken: before - visit.steps, stepsLeft: visit.steps });
  for (let taken = 0; taken < most; taken++) {
    const isSafe = visit.safeSteps > 0;
    if (!spendStep(visit)) return taken > 0 ? [walked(), OUT_OF_STEPS] : [OUT_OF_STEPS];
    if (!isSafe && chance(random, ENCOUNTER_RATE, BYTE)) return [walked(), appear(visit, random)];
  }
  return [walked()];
}

function fish(visit: Visit, rod: Rod, random: Random): SafariEvent[] {
  if (!spendStep(visit)) return [OUT_OF_STEPS];
  const bite = chance(random, 1, CASTS_PER_BITE[rod]);
  const cast: SafariEvent = { type: 'cast', rod, bite, stepsLeft: visit.steps };
  return bite ? [cast, appear(visit, random, rod)] : [cast];
}

function travel(visit: Visit, area: Area): SafariEvent[] {
  for (let taken = 0; taken < STEPS_BETWEEN_AREAS; taken++) if (!spendStep(visit)) return [OUT_OF_STEPS];
  visit.area = area;
  return [{ type: 'travel', area, stepsLeft: visit.steps }];
}
