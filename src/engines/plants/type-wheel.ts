/** Each type beats the next, and the last beats the first. */
export const PLANT_TYPES = ['radiant', 'nocturnal', 'ice', 'garden', 'wildflower'] as const;
export type PlantType = (typeof PLANT_TYPES)[number];

export const MATCHUPS = ['strong', 'even', 'weak'] as const;
export type Matchup = (typeof MATCHUPS)[number];

export const MATCHUP_PERCENT: Record<Matchup, number> = { strong: 130, even: 100, weak: 70 };

export function typeBeatenBy(type: PlantType): PlantType {
  return PLANT_TYPES[(PLANT_TYPES.indexOf(type) + 1) % PLANT_TYPES.length] as PlantType;
}

export function matchup(attacker: PlantType, defender: PlantType): Matchup {
  if (typeBeatenBy(attacker) === defender) return 'strong';
  return typeBeatenBy(defender) === attacker ? 'weak' : 'even';
}
