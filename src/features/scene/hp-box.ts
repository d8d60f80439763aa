import { speciesById } from '../../engines/dex/index.ts';
import { bar, box, circle, healthColour, join, line, place, type Svg } from '../../host/pictures/shapes.ts';
import { drawable, text, textWidth } from '../../host/pictures/text.ts';
import { HEIGHT, WIDTH } from './backdrops.ts';
import { INK, SHADOW, STATUS_LOOKS, WHITE } from './palette.ts';
import { ball } from './props.ts';
import type { Health, SceneSide, SideName, TeamBall } from './scene.ts';

const BOX = { width: 290, height: 86, plateHeight: 44, margin: 8, padding: 12 };
const RIGHT = BOX.width - BOX.padding;
const BOTTOM_ROW = 69;
const PAPER = '#fffdf3';
const LEVEL = { size: 20, fill: '#5b6380', anchor: 'end' } as const;

const TEAM_BALLS: Record<TeamBall, Svg> = {
  healthy: ball('#f0483e'),
  statused: ball('#b45ad6', '#ffe27a'),
  fainted: circle(0, 0, 19, '#d5d7de') + line('M-8-8L8 8M8-8L-8 8', '#7b8196', 5),
  unseen: ball('#9aa3bd'),
};

function health(hp: Health, figuresWidth: number): Svg {
  const [current, max, figures] =
    'percent' in hp ? [hp.percent, 100, `${hp.percent}%`] : [hp.current, hp.max, `${hp.current}/${hp.max}`];
  const { change = 0 } = hp;
  const share = current / max;
  const before = { share: (current - change) / max, colour: change < 0 ? '#a87585' : '#c4f7cf' };
  const width = RIGHT - BOX.padding;
  return join(
    box(BOX.padding, 38, width, 18, INK, 9),
    bar(BOX.padding + 3, 41, width - 6, 12, share, { fill: healthColour(share), track: '#4b526b', before }),
    text(figures, RIGHT, BOTTOM_ROW + 1, { size: 22, fill: INK, anchor: 'end', maxWidth: figuresWidth }),
  );
}

function statusTag({ status, isFainted }: SceneSide, x: number): Svg {
  const look = isFainted ? { label: 'FNT', colour: '#b3261e' } : status && STATUS_LOOKS[status];
  if (!look) return '';
  return join(
    box(x, BOTTOM_ROW - 10, 50, 22, look.colour, 7),
    text(look.label, x + 25, BOTTOM_ROW + 1, { size: 18, fill: WHITE, anchor: 'middle' }),
  );
}

/** A tab on the corner nearest the middle of the scene, where it can't be taken for the other Pokémon's label. */
function trainerTab(trainer: string, side: SideName, boxHeight: number): Svg {
  const look = { size: 19, fill: WHITE, maxWidth: 130 };
  const width = Math.round(textWidth(trainer, look)) + 22;
  const [x, y] = side === 'far' ? [BOX.width - 14 - width, boxHeight] : [14, -25];
  return box(x, side === 'far' ? y - 10 : y, width, 35, INK, 9) + text(trainer, x + 11, y + 12, look);
}

/** The far side's is at upper left, and the near side's at lower right. */
export function hpBox(pokemon: SceneSide, side: SideName): Svg {
  const { species, name = '', level, hp, team = [] } = pokemon;
  const height = hp || team.length > 0 ? BOX.height : BOX.plateHeight;
  const levelWords = level ? `Lv${level}` : '';
  const nameWidth = RIGHT - BOX.padding - textWidth(levelWords, LEVEL) - 8;
  const trainer = drawable(pokemon.trainer ?? '');
  const tagLeft = BOX.padding + team.length * 20 + 3;
  const figuresLeft = tagLeft + (pokemon.status || pokemon.isFainted ? 54 : 0);
  return place(
    side === 'far'
      ? { x: BOX.margin, y: BOX.margin }
      : { x: WIDTH - BOX.margin - BOX.width, y: HEIGHT - BOX.margin - height },
    box(0, height - 23, BOX.width, 28, SHADOW, 14),
    trainer !== '' && trainerTab(trainer, side, height),
    box(-1, -1, BOX.width + 2, height + 2, INK, 14),
    box(2, 2, BOX.width - 4, height - 4, PAPER, 11),
    text(name, BOX.padding, 21, { size: 26, fill: INK, maxWidth: nameWidth, fallback: speciesById(species).name }),
    text(levelWords, RIGHT, 23, LEVEL),
    hp && health(hp, RIGHT - figuresLeft),
    team.map((state, slot) =>
      place({ x: BOX.padding + 9 + slot * 20, y: BOTTOM_ROW + 1, scale: 0.46 }, TEAM_BALLS[state]),
    ),
    height === BOX.height && statusTag(pokemon, tagLeft),
  );
}
