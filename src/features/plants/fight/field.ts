import { fighterAt, isStanding } from '../../../engines/plants/battle/fighter.ts';
import type { Battle, Effect, Fighter, Side } from '../../../engines/plants/battle/state.ts';
import { comingOrder } from '../../../engines/plants/battle/timeline.ts';
import { MAX_ACTIONS } from '../../../engines/plants/battle/turn.ts';
import { SPECIES } from '../../../engines/plants/species/index.ts';
import { counted } from '../../../text/format.ts';
import type { Page } from '../page.ts';
import { TOWER_COLOUR } from '../palette.ts';
import { badge, bar, EFFECT_TAGS, rank } from '../words.ts';
import { SIDE_MARKS } from './narration.ts';
import { venueName, type Fight } from './state.ts';

const NO_BREAK = '\u00a0';
const TURNS_AHEAD = 5;
const WARN_WITH_ACTIONS_LEFT = 50;

export function storyLines({ story, untold }: Fight): string[] {
  return [untold > 0 ? `> *${counted(untold, 'earlier line')} in the Log*` : '', ...story.map((line) => `> ${line}`)];
}

function effectTag({ id, turns, count }: Effect): string {
  if (id === 'corrosion') return `${EFFECT_TAGS[id]}×${count}`;
  return `${EFFECT_TAGS[id]}${NO_BREAK}${turns ?? count}`;
}

/** Its health, and under that how near its turn is. */
function fighterLines(fighter: Fighter, isActive: boolean): string[] {
  const { species, health, stats, shield, wait, effects } = fighter;
  if (!isStanding(fighter)) return [`${bar(0, 1, '█', '░')} 🥀 ~~${SPECIES[species].name}~~`];
  const tags = [
    isActive ? '👈' : '',
    SPECIES[species].role === 'tank' ? '*Tank*' : '',
    shield > 0 ? `🛡️${shield}` : '',
    ...effects.map(effectTag),
  ];
  return [
    `${bar(health, stats.health, '█', '░')} **${badge(species)}** ${health}/${stats.health}`,
    [bar(isActive ? 1 : 1 - wait, 1, '»', '·'), ...tags].filter(Boolean).join(' '),
  ];
}

function sideLines({ fighters, active, outcome }: Battle, side: Side, heading: string): string[] {
  const lines = fighters
    .filter((fighter) => fighter.side === side)
    .flatMap((fighter) => fighterLines(fighter, !outcome && fighter.position === active));
  return [`${SIDE_MARKS[side]} **${heading}**`, ...lines];
}

function orderLine({ fighters }: Battle): string {
  const names = comingOrder(fighters, TURNS_AHEAD).map((position) => {
    const { side, species } = fighterAt(fighters, position);
    return `${SIDE_MARKS[side]} ${SPECIES[species].name}`.replaceAll(' ', NO_BREAK);
  });
  return `**Next:** ${names.join(' › ')}`;
}

/** The state of a fight in words and bars, above whatever it asks of the player. */
export function showField(fight: Fight, prompt: string[]): Omit<Page, 'rows'> {
  const { venue, battle } = fight;
  const actionsLeft = MAX_ACTIONS - battle.actions;
  return {
    title: `${venue.kind === 'tower' ? '🗼' : '⚔️'} ${venueName(venue)}`,
    colour: venue.kind === 'tower' ? TOWER_COLOUR : undefined,
    body: [
      sideLines(battle, 'enemy', `Enemies · ${rank(fighterAt(battle.fighters, battle.fighters.length - 1))}`),
      sideLines(battle, 'player', 'Your team'),
      storyLines(fight),
      battle.outcome ? '' : orderLine(battle),
      actionsLeft <= WARN_WITH_ACTIONS_LEFT
        ? `⏳ Win within ${counted(actionsLeft, 'action')}, or the fight is lost.`
        : '',
      prompt,
    ],
  };
}
