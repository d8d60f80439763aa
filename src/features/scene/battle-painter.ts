import { definePainter } from '../../host/pictures/painter.ts';
import { box, circle, oval, type Part, place, svg, type Svg } from '../../host/pictures/shapes.ts';
import type { WithSprites } from '../../host/pictures/sprite.ts';
import { drawable, text, textWidth } from '../../host/pictures/text.ts';
import { verdict } from './alt-text.ts';
import { backdrop, foreground, HEIGHT, platform, WIDTH } from './backdrops.ts';
import { fighter, hpChange, type Stand } from './fighter.ts';
import { hpBox } from './hp-box.ts';
import { GOLD, INK, SHADOW, WHITE } from './palette.ts';
import { BAIT, ball, CROWN, ROCK, sparkle } from './props.ts';
import type { BattleScene } from './scene.ts';

interface Point {
  x: number;
  y: number;
}

/** Where a Pokémon's feet are, and where its change of HP is written. */
type Spot = Point & Stand & { change: Point };

const NEAR: Spot = { x: 128, y: 264, size: 168, facing: 'right', change: { x: 230, y: 166 } };
const FAR: Spot = { x: 456, y: 148, size: 140, facing: 'left', change: { x: 356, y: 46 } };
/** With nobody in front of it, the foe comes closer. */
const ALONE: Spot = { x: 410, y: 222, size: 180, facing: 'left', change: { x: 520, y: 60 } };

const ballOf = ({ backdrop: kind }: BattleScene): Svg => ball(kind === 'safari' ? '#6aa84f' : '#f0483e');

function throwAt({ x, y, size }: Spot, thing: Svg): Part {
  const [from, to] = [
    { x: 90, y: 236 },
    { x: x - size * 0.72, y: y - size * 0.5 },
  ];
  const trail = [0.1, 0.24, 0.38, 0.52, 0.66, 0.8].map((along) =>
    circle(from.x + (to.x - from.x) * along, to.y + (from.y - to.y) * (1 - along) ** 2, 2.5 + 4 * along, WHITE),
  );
  return [trail, place({ ...to, turn: 20, scale: 1.15 }, thing)];
}

function caught(scene: BattleScene): Part {
  return [
    oval(0, -4, 40, 9, SHADOW),
    place({ y: -40, scale: 1.9, turn: -12 }, ballOf(scene)),
    [-58, 0, 58].map((x) => place({ x, y: x === 0 ? -108 : -82, scale: 1.7 }, sparkle(x === 0 ? WHITE : GOLD))),
  ];
}

function banner(words: string, at: Point, hasCrown: boolean): Svg {
  const look = { size: 28, fill: INK, maxWidth: 220 };
  const crownWidth = hasCrown ? 40 : 0;
  const width = textWidth(words, look) + crownWidth + 32;
  return place(
    { x: at.x - width / 2, y: at.y },
    box(0, -22, width, 44, hasCrown ? WHITE : GOLD, 22, { colour: INK, width: 3 }),
    hasCrown && place({ x: 33, y: 1, scale: 0.75 }, CROWN),
    text(words, 16 + crownWidth, 0, look),
  );
}

/** The name is cut before the verdict is made from it, so that "wins!" is never what is lost. */
function shortName(name: string): string {
  const letters = Array.from(drawable(name));
  const fits = (count: number): boolean => textWidth(letters.slice(0, count).join(''), { size: 28 }) <= 160;
  return fits(letters.length) ? letters.join('') : `${letters.filter((_, index) => fits(index + 1)).join('')}...`;
}

export function drawBattle(scene: BattleScene & WithSprites): Svg {
  const { near, far, thrown, isCaught, winner } = scene;
  const farSpot = near ? FAR : ALONE;
  const ending = verdict(scene, shortName);
  const thing = thrown && { ball: ballOf(scene), bait: BAIT, rock: ROCK }[thrown];
  // The banner stands where the trainers' names do.
  const tabs = ending ? { trainer: undefined } : {};
  return svg(
    WIDTH,
    HEIGHT,
    backdrop(scene.backdrop),
    place(
      farSpot,
      platform(scene.backdrop, farSpot.size * 0.7),
      isCaught ? caught(scene) : far && fighter(far, farSpot, scene),
    ),
    near ? place(NEAR, platform(scene.backdrop, 122), fighter(near, NEAR, scene)) : foreground(scene.backdrop),
    thing && !isCaught && throwAt(farSpot, thing),
    far && hpBox({ ...far, ...tabs }, 'far'),
    near && hpBox({ ...near, ...tabs }, 'near'),
    far && place(farSpot.change, hpChange(far.hp)),
    near && !ending && place(NEAR.change, hpChange(near.hp)),
    ending && banner(ending, { x: near ? 290 : 170, y: 136 }, winner === 'near' || winner === 'far'),
  );
}

export const battlePainter = definePainter(import.meta.url, 'battle', drawBattle, { isFlat: true });
