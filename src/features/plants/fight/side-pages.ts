import { ButtonStyle } from 'discord-api-types/v10';
import type { BattleEvent } from '../../../engines/plants/battle/events.ts';
import { isStanding } from '../../../engines/plants/battle/fighter.ts';
import type { Match } from '../../../host/match/match.ts';
import type { Row } from '../../../host/screen.ts';
import { row } from '../../../host/widgets/controls.ts';
import { pageOf, pagingRows } from '../../../host/widgets/paging.ts';
import { clip } from '../../../host/widgets/text.ts';
import { goTo, plantsId } from '../controls.ts';
import type { Page } from '../page.ts';
import { badge, effectsUsedBy, glossary, passiveLine, rank, TYPE_WHEEL } from '../wording.ts';
import { fightButton } from './board.ts';
import { narrate, SIDE_MARKS } from './narration.ts';
import { venueName, type Fight } from './state.ts';

const LINES_IN_A_PAGE = 10;
/** Ten of these fit an embed. */
const LONGEST_LINE = 400;

function backRow(match: Match): Row {
  return row(
    fightButton(match, 'board', undefined, match.ending ? '‹ Result' : '‹ Fight', { style: ButtonStyle.Primary }),
    goTo('menu'),
  );
}

/** Every standing plant's passive, and the meaning of the effects that are in play or at hand. */
export function inspectPage(match: Match<Fight>): Page {
  const { fighters, active } = match.state.battle;
  const standing = fighters.filter(isStanding);
  const effects = standing.flatMap((fighter) => [
    ...fighter.effects.map(({ id }) => id),
    ...(fighter.position === active ? effectsUsedBy(fighter) : []),
  ]);
  return {
    title: `🔍 ${venueName(match.state.venue)}`,
    body: [
      [
        '`██░░` is health, and `»»··` fills as its turn nears.',
        'A hit deals power + attack − defence.',
        'While a *Tank* stands, skills aimed at one foe can only hit a Tank.',
        `${TYPE_WHEEL}: each type deals more to the next.`,
      ],
      ...standing.map((fighter) => {
        const { attack, defence, speed } = fighter.stats;
        return [
          `${SIDE_MARKS[fighter.side]} **${badge(fighter.species)}** ${rank(fighter)}`,
          `Attack ${attack} · Defence ${defence} · Speed ${speed}`,
          passiveLine(fighter),
        ];
      }),
      glossary(effects),
    ],
    rows: [backRow(match)],
  };
}

/** `wanted` is a page's number, or `last`. */
export function logPage(match: Match<Fight>, events: readonly BattleEvent[], wanted: string): Page {
  const lines = narrate(match.state.battle.fighters, events);
  const page = pageOf(wanted === 'last' ? lines.length : wanted, lines.length, LINES_IN_A_PAGE);
  const shown = lines.slice(page.offset, page.offset + page.size).map((line) => clip(line, LONGEST_LINE));
  return {
    title: `📜 ${venueName(match.state.venue)} · page ${page.index + 1} of ${page.count}`,
    body: [shown.length > 0 ? shown : 'Nothing has happened yet.'],
    rows: [...pagingRows(page, (argument) => plantsId('log', { subject: match.id, argument })), backRow(match)],
  };
}

export function giveUpPage(match: Match<Fight>): Page {
  const cost = match.state.venue.kind === 'tower' ? 'it ends your Tower run' : 'the same enemies will be waiting';
  return {
    title: '🏳️ Give up?',
    body: [`Giving up pays nothing, and ${cost}. To stop for now, just leave: the fight is saved.`],
    rows: [row(fightButton(match, 'play', 'give-up', 'Give up', { style: ButtonStyle.Danger })), backRow(match)],
  };
}

export function unreadablePage(match: Match): Page {
  return {
    title: 'This fight could not be read',
    body: [
      'The fault is in the log for whoever hosts the bot. Close the fight to start another: it costs you nothing.',
    ],
    rows: [row(fightButton(match, 'discard', undefined, 'Close it', { style: ButtonStyle.Danger }), goTo('menu'))],
  };
}
