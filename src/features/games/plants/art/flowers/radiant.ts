import { circle, line, place } from '../../../../../host/pictures/shapes.ts';
import { type Flower, petal, rosette, stamens, veins } from '../petals.ts';
import { around, disc, spiral } from '../shapes.ts';

export const RADIANT = {
  zinnia: {
    colour: '#f0377c',
    leaf: 'pointed',
    bloom:
      rosette(3, 13, petal('round', 50, 11, '#c2125a', '#ff5c9a'), 0.58) +
      disc(12, '#8c1c3a') +
      around(9, place({ y: -12 }, around(5, line('M0 0V-3', '#ffd93b', 1.8)))) +
      spiral(9, 7, () => circle(0, 0, 1.3, '#d9506a')),
  },
  sunflower: {
    colour: '#ffc81e',
    leaf: 'heart',
    bloom:
      around(16, petal('flame', 57, 10, '#d97a06', '#ffb012'), 11) +
      around(16, petal('flame', 55, 9.5, '#f59b0b', '#ffdc35')) +
      disc(26, '#54290f') +
      spiral(64, 24, (seed) => circle(0, 0, 1.6, seed < 22 ? '#7d4a1c' : '#b87a2e')),
  },
  daisy: {
    colour: '#ffe9f0',
    leaf: 'round',
    bloom:
      around(13, petal('oval', 48, 7, '#d9dff0', '#f7e6f0'), 14) +
      around(13, petal('oval', 49, 7, '#e6ebf5', '#ffffff')) +
      disc(14, '#ffc928') +
      spiral(24, 12, () => circle(0, 0, 1.1, '#e8960f')),
  },
  marigold: {
    colour: '#ff9214',
    leaf: 'toothed',
    green: '#3c8c48',
    bloom: rosette(5, 9, petal('frilled', 47, 17, '#d93d04', '#ffa51f'), 0.24) + disc(3, '#ffc53d'),
  },
  daffodil: {
    colour: '#ffe55c',
    leaf: 'blade',
    green: '#4ea672',
    bloom:
      around(3, petal('flame', 53, 16, '#f5c92a', '#fff07a') + veins(38, '#ecc93a', 10), 60) +
      around(3, petal('flame', 53, 16, '#ffd93b', '#fff7a1') + veins(38, '#ecc93a', 10)) +
      place({ x: 1, y: 1 }, disc(15, '#e8860c')) +
      place(
        { x: 7, y: 5 },
        around(7, petal('frilled', 23, 12, '#f07d0a', '#ffb027')),
        place({ x: -2, y: -1 }, disc(12, '#d95f07'), stamens(5, 6, '#ffd93b', '#fff3a1', 1.7)),
      ),
  },
} satisfies Record<string, Flower>;
