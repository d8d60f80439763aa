import type { SpeciesId } from '../../../../engines/plants/species/index.ts';
import type { Flower } from './flower.ts';
import { GARDEN } from './garden.ts';
import { ICE } from './ice.ts';
import { NOCTURNAL } from './nocturnal.ts';
import { RADIANT } from './radiant.ts';
import { WILDFLOWER } from './wildflower.ts';

export const FLOWERS: Record<SpeciesId, Flower> = { ...RADIANT, ...NOCTURNAL, ...ICE, ...GARDEN, ...WILDFLOWER };
