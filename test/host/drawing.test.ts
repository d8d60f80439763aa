import { describe, expect, it } from 'vitest';
import { SPECIES } from '../../src/engines/dex/index.ts';
import { render } from '../../src/host/pictures/painter.ts';
import { palettePng } from '../../src/host/pictures/palette-png.ts';
import { box } from '../../src/host/pictures/shapes.ts';
import { defineStamp, defineStampPainter } from '../../src/host/pictures/stamps.ts';
import { drawable, textWidth } from '../../src/host/pictures/text.ts';
import { drawBattle } from '../../src/libraries/scene/battle-painter.ts';
import { decode, drawnWhole } from '../support/pictures.ts';

describe('text in a picture', () => {
  it("has every letter of every species' name", () => {
    const names = ['Pokémon', ...SPECIES.map(({ name }) => name)];
    expect(names.map((name) => drawable(name))).toEqual(names);
  });

  it.each([
    ['Саша サトシ', 'Саша サトシ'],
    ['𝓐𝓼𝓱 🔥\n K', 'Ash K'],
    ['Zoe\u0308', 'Zoë'],
    ['محمد 1', 'Trainer'],
    ['🔥', 'Trainer'],
  ])('writes %j as %j', (typed, drawn) => {
    expect(drawable(typed, 'Trainer')).toBe(drawn);
  });

  it('never passes its width', () => {
    for (let length = 0; length <= 32; length++) {
      expect(textWidth('W'.repeat(length), { size: 26, maxWidth: 150 })).toBeLessThan(150.001);
    }
  });
});

it('a PNG of 256 colours decodes to nearly the pixels that it was given', async () => {
  const scene = { backdrop: 'forest', near: { species: 6, hp: { percent: 50 } }, far: { species: 123 } };
  const { pixels, width, height } = await render(drawnWhole(drawBattle(scene)));
  const decoded = await decode(palettePng(pixels, width, height));
  const errors = pixels.map((value, at) => Math.abs(value - decoded[at]));
  expect(errors.reduce((sum, error) => sum + error, 0) / errors.length).toBeLessThan(1);
  expect(errors.reduce((worst, error) => Math.max(worst, error))).toBeLessThan(64);
});

it('a stamp is drawn once, and laid over the backdrop as far as its edge', async () => {
  let drawings = 0;
  const ground = defineStamp([0, 0, 10, 10], () => box(0, 0, 10, 10, '#0000ff'));
  const square = defineStamp([-5, -5, 10, 10], (colour) => ++drawings && box(-5, -5, 10, 10, colour));
  const painter = defineStampPainter(import.meta.url, 'squares', () => [
    ground(0, 0),
    square(0, 0, '#ff0000'),
    square(10, 10, '#ff0000'),
  ]);
  const pixels = await decode(await painter.run());
  const at = (x, y) => Array.from(pixels.subarray((y * 10 + x) * 4).slice(0, 3));
  expect([at(0, 0), at(9, 9), at(9, 0), at(0, 9), drawings]).toEqual([
    [255, 0, 0],
    [255, 0, 0],
    [0, 0, 255],
    [0, 0, 255],
    1,
  ]);
});
