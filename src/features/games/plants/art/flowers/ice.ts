import { circle, line, place } from '../../../../../host/pictures/shapes.ts';
import { type Flower, petal, rosette, stamens, veins } from '../petals.ts';
import { around, disc, mirrored, shape, spiral } from '../shapes.ts';

const PRIMROSE =
  around(5, petal('notched', 31, 17, '#ffe96b', '#fff9bd')) +
  around(5, petal('pointed', 14, 5, '#f59b0b', '#ffc42e')) +
  disc(2.6, '#a3bd3a');

const JASMINE =
  around(6, petal('oval', 22, 7.5, '#ffc20f', '#ffe94d')) + disc(3, '#f0960a') + circle(0, 0, 1.3, '#8a9a2a');
const JASMINE_BUD = petal('pointed', 17, 4.5, '#ffd93b', '#e8502e');

export const ICE = {
  snowdrop: {
    colour: '#ffffff',
    leaf: 'blade',
    green: '#56a880',
    bloom:
      line('M0 0C-4-58 30-62 32-34', '#56a880', 4.5) +
      place({ x: 6, y: -40, turn: 14 }, petal('pointed', 26, 3.5, '#56a880', '#86cc9c')) +
      place(
        { x: 32, y: -24, turn: 176 },
        petal('notched', 36, 11, '#e3edf5', '#ffffff'),
        line('M-5-28Q0-20 5-28', '#4fae5a', 3.5),
        mirrored(place({ x: 3, turn: 29 }, petal('oval', 54, 11.5, '#d5e3f2', '#ffffff'))),
        shape('M-8-3C-9 15 9 15 8-3Q0-6-8-3Z', '#6cbf62'),
      ),
  },
  primrose: {
    colour: '#fff3a1',
    leaf: 'oval',
    green: '#66b04f',
    bloom:
      place({ x: -25, y: 12, turn: -14, scale: 0.9 }, PRIMROSE) +
      place({ x: 26, y: 13, turn: 22, scale: 0.9 }, PRIMROSE) +
      place({ y: -20, scale: 1.05 }, PRIMROSE),
  },
  'winter-jasmine': {
    colour: '#ffdb2e',
    leaf: 'pointed',
    green: '#3f8a5a',
    bloom:
      line('M0 0Q0-36 30-48M0 4Q-20-26-46-24M0 20Q26 2 46 14', '#3f8a5a', 3) +
      place({ x: 29, y: -47, turn: 62 }, JASMINE_BUD) +
      place({ x: -44, y: -24, turn: -84 }, JASMINE_BUD) +
      place({ x: 8, y: -32 }, JASMINE) +
      place({ x: -26, y: -13, turn: 20, scale: 0.9 }, JASMINE) +
      place({ x: 32, y: 6, turn: 40, scale: 0.9 }, JASMINE) +
      place({ x: -5, y: 20, turn: 10, scale: 0.8 }, JASMINE),
  },
  hellebore: {
    colour: '#a8507f',
    leaf: 'serrated',
    green: '#2f7555',
    bloom:
      around(
        5,
        petal('oval', 51, 21, '#ebe9c4', '#ad4785') +
          veins(40, '#94386c', 14) +
          place(
            { y: -27 },
            spiral(11, 11, () => circle(0, 0, 1.1, '#6b1747')),
          ),
        12,
      ) +
      around(10, petal('round', 16, 4, '#6b9e3a', '#b0d15c')) +
      stamens(15, 17, '#f7f7d9', '#fff7c2') +
      stamens(9, 10, '#f7f7d9', '#fff0a1') +
      disc(3, '#8fbd4a'),
  },
  camellia: {
    colour: '#f2547a',
    leaf: 'pointed',
    green: '#236b4a',
    stem: 'woody',
    bloom:
      rosette(3, 7, petal('round', 50, 22, '#cc2450', '#ff8fa8'), 0.56) +
      disc(11, '#fff0c9') +
      stamens(14, 11, '#e8c25c', '#ffc20f', 2.3) +
      stamens(7, 5, '#e8c25c', '#ffd93b', 2.1),
  },
} satisfies Record<string, Flower>;
