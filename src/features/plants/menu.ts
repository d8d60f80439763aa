import { ButtonStyle } from 'discord-api-types/v10';
import { DIFFICULTIES } from '../../engines/plants/enemies.ts';
import { cropState } from '../../engines/plants/soil.ts';
import { SPECIES_IDS } from '../../engines/plants/species/index.ts';
import { TOWER_HEIGHT } from '../../engines/plants/tower.ts';
import { row } from '../../host/widgets/controls.ts';
import { counted } from '../../text/format.ts';
import { canEvolve } from './care.ts';
import { goTo, PLACES } from './controls.ts';
import { liveFight } from './fight/start.ts';
import { held, isKnown, plantsShortOfSoil, teamOf, type Garden } from './garden/garden.ts';
import type { Page } from './page.ts';
import type { PageContext } from './routes.ts';
import { packsHeld } from './seeds.ts';
import { prizesWaiting } from './tower.ts';
import { balanceLine } from './wording.ts';

export async function menuPage({ garden, now, host }: PageContext): Promise<Page> {
  const packs = packsHeld(garden);
  const evolving = garden.plants.filter((plant) => canEvolve(garden, plant)).length;
  const prizes = prizesWaiting(garden, now);
  const isFighting = (await liveFight(host, garden.userId)) !== undefined;
  const news: Record<Exclude<keyof typeof PLACES, 'menu'>, string> = {
    seeds: packs > 0 ? `**${counted(packs, 'pack')} to open**` : 'no packs: win a Battle',
    roster: `${garden.plants.length} owned${evolving > 0 ? `, **${evolving} can evolve**` : ''}`,
    battle: isFighting
      ? '**your fight is waiting**'
      : `${garden.openDifficulty} of ${DIFFICULTIES.length} difficulties open`,
    tower: `stage ${garden.towerRun.stage} of ${TOWER_HEIGHT}${prizes > 0 ? `, **${counted(prizes, 'prize')} to win again**` : ''}`,
    collection: `${SPECIES_IDS.filter((id) => isKnown(garden, id)).length} of ${SPECIES_IDS.length} found`,
    soil: soilNews(garden, now),
  };
  const isNewcomer = garden.fought.length === 0;
  return {
    title: '🏡 Your garden',
    body: [
      isNewcomer
        ? 'Welcome! These four are yours. Open your packs in **Seeds**, or take them straight to **Battle**.'
        : '',
      Object.entries(news).map(([place, text]) => {
        const { emoji, label } = PLACES[place as keyof typeof news];
        return `${emoji} **${label}** · ${text}`;
      }),
      balanceLine(garden),
    ],
    scene: { kind: 'shelf', plants: teamOf(garden).map(({ species, stage }) => ({ species, stage })) },
    rows: [
      row(goTo('seeds', packs > 0 ? ButtonStyle.Success : undefined), goTo('roster')),
      row(goTo('battle', ButtonStyle.Primary), goTo('tower')),
      row(goTo('collection'), goTo('soil')),
    ],
  };
}

function soilNews(garden: Garden, now: number): string {
  const short = plantsShortOfSoil(garden);
  if (short > 0) return `🔒 own ${counted(short, 'more plant')}`;
  const waiting = [...garden.crops.values()].filter((crop) => cropState(crop, now) !== 'filling').length;
  const empty = held(garden, 'plot') - garden.crops.size;
  if (waiting > 0) return `**${counted(waiting, 'plot')} to tend**`;
  return empty > 0 ? counted(empty, 'empty plot') : 'growing';
}
