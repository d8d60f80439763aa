import { circle, line, oval, place } from '../../../../../host/pictures/shapes.ts';
import { type Flower, petal, rosette, stamens, veins } from '../petals.ts';
import { around, disc, faint, mirrored, shaded, spiral } from '../shapes.ts';

const LILY_PETAL =
  petal('flame', 58, 15, '#f0468c', '#fffafc') +
  line('M0-6V-48', '#e0407f', 1.6) +
  place(
    { y: -25, squash: 1.6 },
    spiral(9, 8, () => circle(0, 0, 0.8, '#9c1247')),
  );

const lotusPair = (turn: number, length: number, tip: string): string =>
  mirrored(place({ turn }, petal('flame', length, 16, '#fff7f0', tip), veins(length * 0.75, '#f7b3cc', 7)));

export const WILDFLOWER = {
  lily: {
    colour: '#ffd6e6',
    leaf: 'pointed',
    bloom:
      around(3, LILY_PETAL, 60) +
      around(3, LILY_PETAL) +
      around(6, petal('pointed', 14, 3.5, '#8fc24a', '#e3f08f')) +
      around(6, line('M0 0Q4-14 0-27', '#d9eba1', 1.6) + oval(0, -28, 5, 2.2, '#b8500f'), 30),
  },
  hibiscus: {
    colour: '#ff5c4d',
    leaf: 'serrated',
    green: '#2c8547',
    bloom:
      around(5, petal('frilled', 54, 23, '#f02b3f', '#ff8a5c') + veins(38, '#d92b3a', 13), 8) +
      around(5, petal('toothed', 22, 9, '#6b0526', '#a80f33'), 8) +
      line('M0 0Q10-22 34-36', '#fff0d1', 4) +
      place(
        { x: 27, y: -31 },
        spiral(13, 10, () => circle(0, 0, 2.1, '#ffdb2e')),
      ) +
      place({ x: 40, y: -40 }, stamens(5, 4, '#fff0d1', '#b80f33', 2.2)),
  },
  poppy: {
    colour: '#f0281f',
    leaf: 'toothed',
    green: '#6ba878',
    bloom:
      around(2, petal('frilled', 50, 43, '#9c0a14', '#e8231c') + veins(40, '#b8121a', 24), 100) +
      around(2, petal('frilled', 46, 39, '#c90f17', '#ff4a2e') + veins(36, '#d91c1c', 24), 10) +
      around(4, petal('round', 19, 11, '#1f1024', '#3d1229'), 10) +
      stamens(16, 16, '#1f1024', '#5c5273', 1.5) +
      disc(7, '#a8c979') +
      around(8, line('M0 0V-6', '#4f5c38', 1.1)),
  },
  tulip: {
    colour: '#f23d5c',
    leaf: 'blade',
    green: '#52a86e',
    bloom: place(
      { y: 32 },
      mirrored(shaded('M0 0C-30-10-32-58-14-80C6-68 16-30 0 0Z', '#b81440', '#d92450', 80)),
      mirrored(shaded('M0 0C-42 0-40-46-33-75C-2-62 14-26 0 0Z', '#ffb53b', '#f2355a', 62)),
      shaded('M0 0C-30-4-28-52 0-73C28-52 30-4 0 0Z', '#ffd24d', '#ff5470', 60),
      faint(0.55, line('M-11-26Q-12-44-4-56', '#ffffff', 2.5)),
    ),
  },
  lotus: {
    colour: '#ff9ec4',
    leaf: 'pad',
    green: '#47a874',
    bloom: place(
      { y: 24 },
      petal('flame', 72, 18, '#fff0f0', '#f2619e'),
      lotusPair(27, 68, '#f2619e'),
      place(
        { y: -36, squash: 0.6 },
        stamens(16, 17, '#ffc20f', '#ffdb4d', 2.4),
        disc(11, '#e3e36b'),
        around(6, circle(0, -6, 1.6, '#99a33a')),
      ),
      lotusPair(88, 60, '#f76ba6'),
      lotusPair(58, 63, '#ff82b5'),
      lotusPair(32, 46, '#ff9cc4'),
      petal('flame', 36, 15, '#fffaf5', '#ffadcf'),
    ),
  },
  dandelion: {
    colour: '#ffd91f',
    leaf: 'toothed',
    green: '#57a83f',
    bloom: rosette(4, 24, petal('strap', 46, 4.4, '#ffae0a', '#ffe838'), 0.32) + disc(3, '#ffb814'),
    sideBloom:
      faint(0.3, circle(0, 0, 46, '#ffffff')) +
      around(18, line('M0 0V-38', '#dfe6dc', 1) + place({ y: -38 }, around(7, line('M0 0V-10', '#ffffff', 1.3)))) +
      around(9, place({ y: -20 }, around(7, line('M0 0V-8', '#ffffff', 1.2))), 10) +
      disc(6, '#a8875c'),
  },
} satisfies Record<string, Flower>;
