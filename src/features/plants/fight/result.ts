import { ButtonStyle } from 'discord-api-types/v10';
import type { Outcome } from '../../../engines/plants/battle/state.ts';
import { MAX_ACTIONS } from '../../../engines/plants/battle/turn.ts';
import { DIFFICULTY_RULES } from '../../../engines/plants/enemies.ts';
import { PACKS } from '../../../engines/plants/packs.ts';
import { LESSER_PACKS_A_DAY } from '../../../engines/plants/rewards.ts';
import { SPECIES } from '../../../engines/plants/species/index.ts';
import { TOWER_HEIGHT } from '../../../engines/plants/tower.ts';
import type { Match } from '../../../host/match/match.ts';
import type { Row } from '../../../host/screen.ts';
import { button, row } from '../../../host/widgets/controls.ts';
import { listOf } from '../../../host/widgets/text.ts';
import { offerLines, offerRows } from '../blessings.ts';
import { goTo, plantsId, shareButton } from '../controls.ts';
import type { Page } from '../page.ts';
import { GOLD } from '../palette.ts';
import { supplyLines } from '../wording.ts';
import { fightButton, storyLines } from './board.ts';
import { venueName, type Fight, type Payout } from './state.ts';

const GREY = '#80848e';
const HEADLINES: Record<Outcome, string> = {
  won: '🏆 Victory',
  lost: '🥀 Defeat',
  'timed-out': `⏳ No win in ${MAX_ACTIONS} actions`,
  'gave-up': '🏳️ You gave up',
};

export function resultPage(match: Match<Fight>): Page {
  const { venue, battle, payout } = match.state;
  if (!battle.outcome || !payout) {
    const body = ['This fight was closed with no result, and cost you nothing.'];
    return { title: venueName(venue), colour: GREY, body, rows: [row(goTo(venue.kind), goTo('menu'))] };
  }
  const supplies = supplyLines(payout.supplies);
  return {
    title: `${HEADLINES[battle.outcome]} · ${venueName(venue)}`,
    colour: battle.outcome === 'won' ? GOLD : GREY,
    body: [
      storyLines(match.state),
      supplies.length > 0 ? ['**You receive**', ...supplies] : noRewardLine(battle.outcome),
      growthLines(payout),
      progressLine(match.state, payout),
      payout.offer.length > 0 ? offerLines(payout.offer) : '',
    ],
    rows: nextStepRows(match, payout),
  };
}

function growthLines({ growth }: Payout): string[] {
  const shares = [...new Set(growth.map(({ xp }) => xp))].map((share) => {
    const names = growth.filter(({ xp }) => xp === share).map(({ species }) => SPECIES[species].name);
    return `**+${share} XP** for ${listOf(names)}`;
  });
  const risen = growth.filter(({ levelledUp }) => levelledUp);
  return [...shares, ...risen.map(({ species, level }) => `⬆️ ${SPECIES[species].name} is now **level ${level}**!`)];
}

function noRewardLine(outcome: Outcome): string {
  if (outcome === 'gave-up') return 'Giving up pays nothing.';
  if (outcome === 'won') return 'This stage has paid its prize within the last week.';
  return `You have had today's ${LESSER_PACKS_A_DAY} Lesser packs.`;
}

function progressLine({ venue, battle }: Fight, { opened, isNewBest }: Payout): string {
  if (opened) return `🔓 **Difficulty ${opened}, ${DIFFICULTY_RULES[opened].name}, is open.**`;
  if (venue.kind !== 'tower') return '';
  if (battle.outcome !== 'won') return 'The run is over. Your plants keep all that they earned.';
  if (venue.stage === TOWER_HEIGHT) return '👑 **You have cleared the Tower!**';
  return isNewBest ? '🏅 Your best climb yet.' : '';
}

function nextStepRows(match: Match<Fight>, payout: Payout): Row[] {
  const { venue, battle } = match.state;
  const extras = [
    fightButton(match, 'log', '0', 'Log'),
    ...(battle.outcome === 'won' ? [shareButton('win', match.id)] : []),
  ];
  if (payout.offer.length > 0) return [...offerRows(payout, payout.offer), row(...extras)];

  const primary = { style: ButtonStyle.Primary } as const;
  const onward = [
    venue.kind === 'tower'
      ? button(plantsId('tower'), 'New run', { emoji: '🗼', ...primary })
      : button(plantsId('battle', { argument: String(venue.difficulty) }), 'Next battle', { emoji: '⚔️', ...primary }),
  ];
  if (payout.opened)
    onward.push(button(plantsId('battle', { argument: String(payout.opened) }), `Try ${payout.opened}`, primary));
  if (PACKS.some((pack) => payout.supplies[pack])) onward.push(goTo('seeds', ButtonStyle.Success));
  return [row(...onward), row(...extras, goTo('menu'))];
}
