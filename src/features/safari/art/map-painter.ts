import { HIDDEN_SITE, type Site } from '../../../engines/safari/finds.ts';
import { type Direction, type Goal, routeTo, type Spot, type Tile, TILES } from '../../../engines/safari/terrain.ts';
import { type Area, STEPS } from '../../../engines/safari/zone.ts';
import { definePainter, toPng } from '../../../host/pictures/painter.ts';
import {
  bar,
  box,
  circle,
  healthColour,
  type Part,
  path,
  place,
  svg,
  type Svg,
} from '../../../host/pictures/shapes.ts';
import { text } from '../../../host/pictures/text.ts';
import type { Task } from '../../../host/workers/task.ts';
import { AREA_NAMES } from '../wording.ts';
import { disc, HEIGHT, landscape, middleOf, stamps, TILE, WIDTH } from './landscape.ts';
import { ball, explorer, FLAG, glint, GOLD, INK, RING, sign, WHITE } from './props.ts';

export interface MapScene extends Spot {
  facing: Direction;
  heading: Goal | null;
  steps: number;
  balls: number;
  /** What lies on the ground in this area. */
  items: { site: Site; isPrize: boolean }[];
}

const HEADER = 34;

function header({ area, steps, balls }: MapScene): Part {
  const look = { size: 21, fill: WHITE };
  const middle = HEADER / 2;
  return [
    box(0, 0, WIDTH, HEADER, INK),
    text(`${AREA_NAMES[area]} area`, 12, middle, { ...look, fill: GOLD }),
    bar(160, middle - 6, 200, 12, steps / STEPS, { fill: healthColour(steps / STEPS), track: '#4b526b' }),
    text(`${steps} steps`, 370, middle, look),
    place({ x: WIDTH - 58, y: middle }, circle(0, 0, 11.5, WHITE), ball('#6aa84f')),
    text(`${balls}`, WIDTH - 40, middle, look),
  ];
}

/** Beside its exit, where it hides neither the way out nor the player. */
function exitSign(tile: Tile): Part {
  if (!tile.exit) return undefined;
  const { width, shape } = sign(AREA_NAMES[tile.exit]);
  const { x, y } = middleOf(tile);
  const margin = width / 2 + 3;
  if (x > TILE && x < WIDTH - TILE) return place({ x: x - margin - TILE, y: y < TILE ? 13 : HEIGHT - 13 }, shape);
  const hasPathBelow = TILES[tile.area].some(
    (other) => other.ground === 'path' && other.y === tile.y + 1 && Math.abs(other.x - tile.x) < 4,
  );
  return place({ x: x < TILE ? margin : WIDTH - margin, y: y + (hasPathBelow ? -24 : 24) }, shape);
}

function item(tile: Tile, { items }: MapScene): Part {
  const lying = items.find(({ site }) => site === tile.landmark);
  if (!lying) return undefined;
  if (lying.site === HIDDEN_SITE) return place(middleOf(tile), glint(WHITE));
  return place(
    middleOf(tile),
    circle(0, 0, 12, WHITE),
    ball(lying.isPrize ? '#f0483e' : '#5b8def'),
    lying.isPrize && place({ x: 11, y: -11 }, glint(GOLD)),
  );
}

function wayAhead(scene: MapScene): Part {
  const route = (scene.heading && routeTo(scene, scene.heading)) ?? [];
  const leaves = route.findIndex(({ to }) => to.area !== scene.area);
  const tiles = route.slice(0, leaves < 0 ? undefined : leaves).map(({ to }) => to);
  const last = tiles.pop();
  const end = last && middleOf(last);
  return [
    path(stamps(tiles, disc(0, 0, 4.4)), INK),
    path(stamps(tiles, disc(0, 0, 2.8)), WHITE),
    end && place({ ...end, isMirrored: end.x > WIDTH / 2 }, FLAG),
  ];
}

/** `background` is the area's landscape, already drawn. */
function drawMap(scene: MapScene & { background: Svg }): Svg {
  const { x, y } = middleOf(scene);
  // At an exit the figure stands a little inside, so that the picture's edge doesn't cut it.
  const player = { x: Math.min(WIDTH - TILE, Math.max(TILE, x)), y, scale: 1.15 };
  return svg(
    WIDTH,
    HEADER + HEIGHT,
    header(scene),
    place(
      { y: HEADER },
      scene.background,
      wayAhead(scene),
      TILES[scene.area].map((tile) => item(tile, scene)),
      place(player, RING, explorer(scene.facing)),
    ),
  );
}

/** A landscape has thousands of shapes, so it is drawn once and pasted in after that. */
const backgrounds: Partial<Record<Area, Svg>> = {};

async function drawBackground(area: Area): Promise<Svg> {
  const png = await toPng(svg(WIDTH, HEIGHT, landscape(area), TILES[area].map(exitSign)));
  const url = `data:image/png;base64,${Buffer.from(png).toString('base64')}`;
  return `<image width="${WIDTH}" height="${HEIGHT}" image-rendering="optimizeSpeed" href="${url}"/>`;
}

const overlay = definePainter(import.meta.url, 'safari-map', drawMap, { isFlat: true });

export const mapPainter: Task<MapScene, Uint8Array> = {
  ...overlay,
  run: async (scene) =>
    overlay.run({ ...scene, background: (backgrounds[scene.area] ??= await drawBackground(scene.area)) }),
};
