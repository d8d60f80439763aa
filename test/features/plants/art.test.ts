import { expect, it } from 'vitest';
import { SPECIES_IDS } from '../../../src/engines/plants/species/index.ts';
import { picture } from '../../../src/features/plants/art/pictures.ts';
import { pottedPlant, silhouette } from '../../../src/features/plants/art/potted-plant.ts';

const DRAWINGS = SPECIES_IDS.flatMap((species) => [1, 2, 3].map((stage) => pottedPlant(species, stage)));

it('every plant looks different at every stage', () => {
  expect(new Set(DRAWINGS).size).toBe(81);
  expect(DRAWINGS.filter((drawing) => /NaN|undefined/.test(drawing))).toEqual([]);
});

it('a silhouette gives away no colour', () => {
  const paints = DRAWINGS.flatMap((drawing) => silhouette(drawing).match(/(?<=(fill|stroke|stop-color)=")[^"]+/g));
  expect(new Set(paints.filter((paint) => !paint.startsWith('url(')))).toEqual(new Set(['#0b0d12', 'none']));
});

it('a scene is drawn once, even when asked for twice at a time', async () => {
  const scene = { kind: 'portrait', species: 'rose', stage: 2 };
  const [first, second] = await Promise.all([picture(scene), picture({ ...scene })]);
  expect(first.subarray(1, 4).toString()).toBe('PNG');
  expect(second).toBe(first);
  expect(await picture(scene)).toBe(first);
  expect((await picture({ ...scene, stage: 3 })).equals(first)).toBe(false);
});
