export const VERSIONS = ['red', 'blue', 'yellow'] as const;
export const AREAS = ['center', 'east', 'north', 'west'] as const;
export const RODS = ['old', 'good', 'super'] as const;

export type Version = (typeof VERSIONS)[number];
export type Area = (typeof AREAS)[number];
export type Rod = (typeof RODS)[number];

export const DEFAULT_VERSION: Version = 'blue';
export const GATE_AREA: Area = 'center';

export const FEE = 500;
export const BALLS = 30;
export const STEPS = 500;
/** The cost of changing area in a visit that was saved with no map. */
export const STEPS_BETWEEN_AREAS = 25;

export const LINKS: Readonly<Record<Area, readonly Area[]>> = {
  center: ['east', 'north', 'west'],
  east: ['center', 'north'],
  north: ['center', 'east', 'west'],
  west: ['center', 'north'],
};

/** How many values one of the cartridge's random bytes can take. */
export const BYTE = 256;
export const HIGHEST_BYTE = BYTE - 1;
