// A try under way, and its result. Share is first in the last row, the one spot from which no battle can be ended.
import { playerView, publicView } from '../../engines/gen1/index.ts';
import type { EndedMatch } from '../../host/match/match.ts';
import type { Row, Screen } from '../../host/screen.ts';
import { button, menuRow, row } from '../../host/widgets/controls.ts';
import { choiceLines, choiceRows, drawGen1Fight, winnerFrom } from '../battle-view/index.ts';
import { drawLog, type Gen1Event, gen1Game, gen1Mode, gen1Reader, splitIntoTurns } from '../battle/index.ts';
import { NEXT_GAME } from '../help/index.ts';
import type { Deal } from './battles.ts';
import { type Calendar, endOf } from './calendar.ts';
import { placeOf, teamsEmbed } from './pages.ts';
import type { Standing } from './results.ts';
import { type DailyMatch, type DailyState, MEMBER, type Outcome, resultOf, RIVAL } from './state.ts';
import { dailyId, nextBattle, points, PRIMARY, shareButton, streakLine, summaryOf } from './wording.ts';

const OUTCOME_EMOJI: Record<Outcome, string> = { won: '🏆', lost: '💥', drawn: '🤝', unfinished: '🏳️' };

function fightId({ id, prompt }: DailyMatch, route: string, argument?: string): string {
  return dailyId(route, { subject: id, prompt, argument });
}

function frame(match: DailyMatch, prompt: string[], rows: Row[]): Screen {
  const { state, seats, ending } = match;
  return drawGen1Fight({
    heading: gen1Game.hasBegun(state) ? undefined : `Daily battle #${state.number}`,
    view: publicView(state.battle),
    events: state.recent,
    near: MEMBER,
    names: { trainers: [seats[MEMBER]?.name, seats[RIVAL]?.name], nicknames: [[], []] },
    setting: { backdrop: state.backdrop, winner: winnerFrom(MEMBER, ending) },
    prompt,
    rows,
  });
}

export function drawTurn(match: DailyMatch, isBenchOpen = false): Screen {
  const { battle, isPractice, recent } = match.state;
  const view = playerView(battle, MEMBER);
  const ids = {
    action: (action: string) => fightId(match, 'play', action),
    benchMenu: fightId(match, 'play'),
    openBench: fightId(match, 'bench'),
  };
  const turn = recent.find((event) => event.type === 'turn')?.turn;
  const kind = isPractice ? 'Practice, not scored' : 'Your scored try';
  // A knockout's story and its row of replacements leave a phone no room for this line.
  const status = recent.some(({ type }) => type === 'faint') ? '' : `-# ${turn ? `Turn ${turn} · ` : ''}${kind}`;
  const others = [button(fightId(match, 'more'), 'More'), button(fightId(match, 'log'), 'Log')];
  return frame(match, [...choiceLines(view, { isBenchOpen }), status], choiceRows(view, ids, others, { isBenchOpen }));
}

/** `own` is the member's scored try of that day. */
export function drawResult(match: EndedMatch<DailyState>, own: Standing | undefined, calendar: Calendar): Screen {
  const { day, isPractice } = match.state;
  const argument = String(day);
  if (!own || !gen1Game.hasBegun(match.state)) {
    const again = row(button(dailyId('today'), "Today's battle", PRIMARY));
    return frame(match, ['This battle closed before its first turn, and counts for nothing.'], [again]);
  }
  const result = resultOf(match);
  const standing = isPractice ? 'in practice' : `· ${placeOf(own)}`;
  const isLate = match.ending.at >= endOf(calendar, day);
  const next = isLate ? "Today's battle is open" : nextBattle(endOf(calendar, day));
  const today = button(dailyId('today'), 'Today');
  const practice = button(dailyId('practice', { argument }), 'Practice');
  const lines = [
    `${OUTCOME_EMOJI[result.outcome]} ${points(result)} ${standing}`,
    summaryOf(result),
    own.streak > 0 && !isPractice ? streakLine(own.streak) : '',
    isPractice ? `-# Your scored try stands at ${own.score}` : '',
    `-# ${next}`,
    NEXT_GAME.daily,
  ];
  return frame(match, lines, [
    row(
      isPractice ? practice : shareButton(day),
      button(dailyId('board', { argument }), 'Board'),
      isPractice || isLate ? today : practice,
    ),
  ]);
}

function asideRow(match: DailyMatch, shown: 'more' | 'line-ups' | 'log'): Row {
  return row(
    button(fightId(match, 'fight'), '‹ Back', PRIMARY),
    button(fightId(match, 'more'), 'More', { disabled: shown === 'more' }),
    button(fightId(match, 'line-ups'), 'Teams', { disabled: shown === 'line-ups' }),
  );
}

/** Giving up is in a menu, where no stray tap can do it. */
export function drawMore(match: DailyMatch): Screen {
  const { state } = match;
  const description = state.isPractice ? 'It is only practice' : 'Your try scores as it stands, and your streak ends';
  const giveUp = menuRow(fightId(match, 'give-up'), [{ value: 'give-up', label: 'Give up', description }], {
    placeholder: 'Leave the battle',
  });
  return {
    ...gen1Mode.stats(match, MEMBER),
    rows: [...(gen1Game.hasBegun(state) ? [giveUp] : []), asideRow(match, 'more')],
  };
}

export function drawLineUps(match: DailyMatch, deal: Deal): Screen {
  return { embeds: [teamsEmbed(deal)], rows: [asideRow(match, 'line-ups')] };
}

export function drawTurnLog(match: DailyMatch, events: Gen1Event[], wanted: string): Screen {
  const recording = { ...match, reader: gen1Reader, turns: splitIntoTurns(gen1Reader, events) };
  const { embeds, rows = [] } = drawLog(recording, wanted, (page) => fightId(match, 'log', page));
  return { embeds, rows: [...rows, asideRow(match, 'log')] };
}
