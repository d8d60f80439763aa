import { mix } from '../../../../../host/pictures/colours.ts';
import { circle, line, place } from '../../../../../host/pictures/shapes.ts';
import { type Flower, petal, rosette, stamens } from '../petals.ts';
import { around, disc, mirrored, repeated, shaded, spiral } from '../shapes.ts';

const ROSE_PETAL =
  shaded('M-30-14C-44-34-22-44-8-46L2-50L11-45C28-42 42-30 28-10Q0 8-30-14Z', '#52031a', '#f52e4d', 56) +
  line('M-32-28Q-26-41-8-43L2-47L10-42Q26-39 31-28', '#ff8f9c', 2);

function floret(index: number): string {
  const colour = mix('#6f9bf5', '#c79bf2', ((index * 7) % 10) / 10);
  return place(
    { turn: index * 37 },
    around(4, petal('oval', 14, 5.6, mix(colour, '#ffffff', 0.7), colour)),
    circle(0, 0, 2, '#4f55b8'),
  );
}

function sweetPea(pale: string, deep: string): string {
  return (
    mirrored(place({ turn: 30 }, petal('frilled', 36, 22, deep, pale))) +
    mirrored(place({ y: 9, turn: 26 }, petal('oval', 25, 10, mix(deep, '#5c1a66', 0.35), deep))) +
    place({ y: 11 }, petal('pointed', 15, 4, '#fff0f7', pale))
  );
}

export const GARDEN = {
  rose: {
    colour: '#e0203f',
    leaf: 'serrated',
    green: '#2f7d47',
    stem: 'thorny',
    bloom:
      around(5, ROSE_PETAL) +
      place({ scale: 0.78 }, around(5, ROSE_PETAL, 38)) +
      repeated(7, (whorl) => place({ scale: 0.58 - whorl * 0.055, turn: whorl * 137 }, ROSE_PETAL)) +
      line('M1 1q-4-1-2-4q5-3 7 3q0 7-8 6q-8-3-6-10', '#6b0520', 1.6),
  },
  peony: {
    colour: '#ff9ec2',
    leaf: 'flame',
    bloom:
      place({ y: 5, squash: 0.88 }, around(7, petal('frilled', 56, 27, '#e8528c', '#ffb8d4'))) +
      place({ y: -3 }, around(8, petal('frilled', 42, 19, '#e8528c', '#ffcfe0'), 20)) +
      place(
        { y: -4 },
        spiral(17, 19, (index) => place({ turn: index * 137.5 + 90 }, petal('frilled', 17, 11, '#f2709f', '#ffe3ed'))),
      ),
  },
  magnolia: {
    colour: '#f7c2dc',
    leaf: 'oval',
    green: '#5c9e57',
    stem: 'woody',
    bloom: place(
      { y: 26 },
      mirrored(place({ turn: 16 }, petal('oval', 76, 17, '#e89bc2', '#fffafc'))),
      place({ y: -26 }, petal('oval', 32, 6.5, '#c2527a', '#d9c94f')),
      place({ turn: -74 }, petal('oval', 58, 14, '#c2377f', '#fff5fa')),
      place({ turn: 92 }, petal('oval', 54, 14, '#c2377f', '#fff5fa')),
      mirrored(place({ turn: 34 }, petal('oval', 68, 17, '#bd2a75', '#fff5fa'), line('M0-4V-42', '#d9619e'))),
      mirrored(place({ y: 5, turn: 38 }, petal('pointed', 17, 6, '#6b4a33', '#a38259'))),
    ),
  },
  hydrangea: {
    colour: '#8fa8f7',
    leaf: 'serrated',
    bloom: disc(40, '#5560bd') + spiral(21, 41, floret),
  },
  'sweet-pea': {
    colour: '#f78fc9',
    leaf: 'oval',
    green: '#72bd6b',
    stem: 'twining',
    bloom:
      line('M0 0V-20M0 34L-24 22M0 28L26 14', '#72bd6b', 3) +
      place({ y: -24 }, sweetPea('#ffd6ea', '#f55fa8')) +
      place({ x: -23, y: 18, turn: -32, scale: 0.85 }, sweetPea('#e8d6ff', '#a16be8')) +
      place({ x: 25, y: 12, turn: 34, scale: 0.85 }, sweetPea('#fff0f2', '#ff7d94')),
  },
  chrysanthemum: {
    colour: '#f2a93b',
    leaf: 'toothed',
    green: '#47855a',
    bloom:
      rosette(5, 19, shaded('M0 0C-9-22-9-44 1-54Q9-56 7-48C1-38 3-20 0 0Z', '#b8381f', '#ffd066', 54), 0.26) +
      stamens(7, 3, '#d98a1f', '#ffe28a', 1.6),
  },
} satisfies Record<string, Flower>;
