import { circle, line, oval, place } from '../../../../../host/pictures/shapes.ts';
import { type Flower, petal } from '../petals.ts';
import { around, mirrored, repeated, shaded, shape } from '../shapes.ts';

const BERRY =
  around(5, petal('pointed', 17, 5, '#3c7a45', '#62ad62')) +
  circle(0, 0, 11, '#8a75c2') +
  circle(0, 0, 9.8, '#221733') +
  circle(-3.5, -3.5, 2.6, '#b9a8de');

const LAVENDER_WHORL =
  mirrored(place({ turn: 58 }, petal('oval', 17, 5.5, '#5d3fb0', '#9d7bea'))) +
  mirrored(place({ turn: 22 }, petal('oval', 16, 5.5, '#7350c9', '#c3a8ff')));
const LAVENDER_SPIKE =
  line('M0 40V-40', '#6fa383', 3) +
  repeated(7, (whorl) => place({ y: -44 + whorl * 11.5, scale: 0.55 + Math.min(whorl, 4) * 0.12 }, LAVENDER_WHORL));

const JAW =
  repeated(8, (tooth) =>
    place({ x: 10 + tooth * 8, y: -2, turn: 172 + tooth * -2 }, petal('pointed', 15, 2.4, '#e4f5b0', '#fffbe6')),
  ) +
  shaded('M0 0C2-42 66-46 74 0Q38-6 0 0Z', '#3f9b3f', '#94d655', 74) +
  line('M4-2Q38-8 71-2', '#dff08a', 3) +
  circle(30, -21, 3, '#c4ea7c') +
  circle(44, -24, 2, '#c4ea7c');

export const NOCTURNAL = {
  nightshade: {
    colour: '#6d35b0',
    leaf: 'flame',
    green: '#367a56',
    bloom:
      line('M0 0Q-30 8-32 34M0 0Q26 12 27 40', '#367a56', 2.5) +
      place({ x: -32, y: 36 }, BERRY) +
      place({ x: 27, y: 42, scale: 0.85 }, BERRY) +
      place(
        { y: -6 },
        around(5, petal('flame', 47, 12.5, '#35156b', '#9557de') + line('M0-14V-38', '#4d2391')),
        around(10, circle(0, -12, 2, '#bfe8a0'), 18),
        place({ y: -7, turn: 172 }, petal('pointed', 29, 8, '#f0a90f', '#ffe74d'), line('M0-2V-32', '#c98a0a')),
      ),
  },
  moonflower: {
    colour: '#f0f0ff',
    leaf: 'heart',
    green: '#3d8a70',
    stem: 'twining',
    bloom:
      around(5, place({ turn: 36 }, petal('frilled', 52, 28, '#c9d1f7', '#ffffff'))) +
      around(5, petal('pointed', 52, 5, '#d3e885', '#fbfdf0')) +
      circle(0, 0, 9, '#c2dc6e') +
      circle(0, 0, 5.5, '#93b84e') +
      around(4, circle(0, -2.8, 1.8, '#fffde8')),
  },
  orchid: {
    colour: '#e883d6',
    leaf: 'blade',
    green: '#35855a',
    bloom:
      around(3, petal('pointed', 50, 17, '#c93fb0', '#f7b8ec')) +
      mirrored(
        place(
          { turn: 78 },
          petal('round', 52, 27, '#cf46b8', '#ffe0f8'),
          repeated(5, (vein) => place({ turn: vein * 12 - 24 }, line('M0-8V-38', '#cf5fba', 0.9))),
        ),
      ) +
      place(
        { y: 5, turn: 180 },
        petal('flame', 27, 10, '#d6246e', '#8f0f5c'),
        mirrored(line('M0-26q7-5 8 1', '#8f0f5c', 1.6)),
      ) +
      mirrored(place({ y: 9, turn: 62 }, petal('oval', 17, 6.5, '#ffd23b', '#c2186b'))) +
      shape('M0-8C8-8 6 4 0 6C-6 4-8-8 0-8Z', '#fff5fc') +
      oval(0, 10, 3.5, 3, '#ffd23b'),
  },
  lavender: {
    colour: '#9d7bea',
    leaf: 'blade',
    green: '#7fb095',
    bloom: mirrored(place({ x: 17, y: 8, turn: 26, scale: 0.82 }, LAVENDER_SPIKE)) + place({ y: -4 }, LAVENDER_SPIKE),
  },
  'venus-flytrap': {
    colour: '#94d655',
    leaf: 'round',
    green: '#5cb048',
    bloom: place(
      { x: -12, y: 14, turn: -42 },
      shaded('M0 0L60-38Q76 0 62 32Z', '#7d0f2e', '#f0526b', 70),
      place({ turn: 26, squash: -1 }, JAW),
      place({ turn: -31 }, JAW),
    ),
  },
} satisfies Record<string, Flower>;
