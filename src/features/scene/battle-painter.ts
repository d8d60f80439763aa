import { speciesById } from '../../engines/dex/index.ts';
import { definePainter } from '../../host/pictures/painter.ts';
import { bar, box, healthColour, join, svg, type Svg } from '../../host/pictures/shapes.ts';
import type { WithSprites } from '../../host/pictures/sprite.ts';
import { text } from '../../host/pictures/text.ts';
import { figure } from './figure.ts';
import type { BattleScene, SceneSide } from './scene.ts';

function hpBox({ species, name = speciesById(species).name, hp }: SceneSide, x: number, y: number): Svg {
  const share = hp && ('percent' in hp ? hp.percent / 100 : hp.current / hp.max);
  return join(
    box(x, y, 270, 72, '#fffdf4', 12),
    text(name, x + 12, y + 24, { size: 26, fill: '#252a3a', maxWidth: 246 }),
    share !== undefined && bar(x + 12, y + 46, 246, 14, share, { fill: healthColour(share), track: '#252a3a' }),
  );
}

export const battlePainter = definePainter(import.meta.url, 'battle', (scene: BattleScene & WithSprites) => {
  const { near, far } = scene;
  return svg(
    600,
    280,
    box(0, 0, 600, 280, '#9bd77c'),
    far && [figure(far.species, { x: 450, y: 150, size: 120 }, scene), hpBox(far, 12, 12)],
    near && [figure(near.species, { x: 150, y: 270, size: 140 }, scene), hpBox(near, 318, 196)],
  );
});
