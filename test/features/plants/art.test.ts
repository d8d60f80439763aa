import { expect, it, onTestFinished } from 'vitest';
import { SPECIES_IDS } from '../../../src/engines/plants/species/index.ts';
import { picture } from '../../../src/features/plants/art/pictures.ts';
import { pottedPlant, silhouette } from '../../../src/features/plants/art/potted-plant.ts';
import { Workers } from '../../../src/host/workers.ts';

const DRAWINGS = SPECIES_IDS.flatMap((species) => [1, 2, 3].map((stage) => pottedPlant(species, stage)));

it('every plant looks different at every stage', () => {
  expect(new Set(DRAWINGS).size).toBe(81);
  expect(DRAWINGS.filter((drawing) => /NaN|undefined/.test(drawing))).toEqual([]);
});

it('a silhouette gives away no colour', () => {
  const paints = DRAWINGS.flatMap((drawing) => silhouette(drawing).match(/(?<=(fill|stroke|stop-color)=")[^"]+/g));
  expect(new Set(paints)).toEqual(new Set(['#0b0d12', 'none']));
});

it('a scene is drawn once, even when asked for twice at a time', async () => {
  const workers = new Workers();
  onTestFinished(() => workers.close());
  const scene = { kind: 'portrait', species: 'lotus', stage: 2 };
  const [first, second] = await Promise.all([picture(workers, scene), picture(workers, { ...scene })]);
  expect(Buffer.from(first).toString('latin1', 1, 4)).toBe('PNG');
  expect(second).toBe(first);
  expect(await picture(workers, scene)).toBe(first);
  expect(Buffer.compare(await picture(workers, { ...scene, stage: 3 }), first)).not.toBe(0);
});
