import { expect, it, onTestFinished } from 'vitest';
import { SPECIES_IDS } from '../../../../src/engines/plants/species/index.ts';
import { pottedPlant, silhouette } from '../../../../src/features/games/plants/art/potted-plant.ts';
import { plantsPainter } from '../../../../src/features/games/plants/art/scenes.ts';
import { Pictures } from '../../../../src/host/pictures/pictures.ts';
import { pictureOf } from '../../../../src/host/screen.ts';
import { Workers } from '../../../../src/host/workers/workers.ts';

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
  const delivery = new Pictures(workers, console).delivery({ post: (_place, { files }) => files[0].data });
  const picture = (scene) =>
    delivery.post({ channelId: '1' }, { embeds: [{}], picture: pictureOf(plantsPainter, scene) });
  const scene = { kind: 'portrait', species: 'lotus', stage: 2 };
  const [first, second] = await Promise.all([picture(scene), picture({ ...scene })]);
  expect(Buffer.from(first).toString('latin1', 1, 4)).toBe('PNG');
  expect(second).toBe(first);
  expect(await picture(scene)).toBe(first);
  expect(Buffer.compare(await picture({ ...scene, stage: 3 }), first)).not.toBe(0);
});
