// A try: a Gen 1 battle against the computer, in private so that it spoils nothing, and with no turn clock.
import { type Calendar, endOf, readCalendar, UTC } from '../../../host/calendar.ts';
import { type EndedMatch, serverOf } from '../../../host/match/match.ts';
import type { Row } from '../../../host/screen.ts';
import { button, row } from '../../../host/widgets/controls.ts';
import { lastTurn, MEMBER, reviewButton, soloFight } from '../../../libraries/gen1-fight/index.ts';
import { msg, t } from '../../../text/messages.ts';
import { NEXT_GAME } from '../next-game.ts';
import { findBattle } from './battles.ts';
import { placeOf, teamsEmbed } from './pages.ts';
import { readStanding, type Standing } from './results.ts';
import { shownRival } from './rivals.ts';
import { dailySchema, type DailyState, GAME_NAME, type Outcome, resultOf } from './state.ts';
import { dailyId, nextBattle, points, PRIMARY, shareButton, streakLine, summaryOf } from './wording.ts';

const OUTCOME_EMOJI: Record<Outcome, string> = { won: '🏆', lost: '💥', drawn: '🤝', unfinished: '🏳️' };

interface Extras {
  /** The member's scored try of that day. */
  own?: Standing;
  calendar?: Calendar;
}

export const { game: dailyGame, routes: tryRoutes } = soloFight({
  game: {
    name: GAME_NAME,
    format: 1,
    words: { noun: 'battle', start: '/daily', giveUp: '/daily' },
    async loadExtras(match, db): Promise<Extras> {
      const [{ state, seats, ending }, guildId] = [match, serverOf(match)];
      const userId = seats[MEMBER]?.userId;
      if (!ending || !userId) return {};
      return {
        own: await readStanding(db, { guildId, day: state.day }, userId),
        calendar: await readCalendar(db, guildId),
      };
    },
  },
  schema: dailySchema,
  look: ({ number, backdrop, isPractice }) => ({
    heading: t('Daily battle #{number}', { number }),
    backdrop,
    status: isPractice ? t('Practice, not scored') : t('Your scored try'),
    givingUpCost: isPractice ? t('It is only practice') : t('Your try scores as it stands, and your streak ends'),
  }),
  nameRival: shownRival,
  track(state, events) {
    for (const event of events) if (event.type === 'faint') state.faints.push(event.side);
  },
  result: drawResult,
  review: {
    title: msg('game|Daily'),
    opensAt: async (match, db) => endOf(await readCalendar(db, serverOf(match)), match.state.day),
  },
  pages: {
    'line-ups': {
      label: msg('Teams'),
      async load(match, { db }) {
        const battle = await findBattle(db, serverOf(match), match.state.day);
        return battle && [teamsEmbed(battle)];
      },
    },
  },
});

/** Share is first in the last row. No button that ends a battle is ever there, so a double tap can't post a result. */
function drawResult(match: EndedMatch<DailyState>, { own, calendar = UTC }: Extras): { lines: string[]; rows: Row[] } {
  const { day, isPractice } = match.state;
  const argument = String(day);
  if (!own || lastTurn(match.state) === 0) {
    const again = row(button(dailyId('today'), t("Today's battle"), PRIMARY));
    return { lines: [t('This battle closed before its first turn, and counts for nothing.')], rows: [again] };
  }
  const result = resultOf(match);
  const standing = isPractice
    ? t('**{score, plural, one {# point} other {# points}}** in practice', { score: result.score })
    : `${points(result)} · ${placeOf(own)}`;
  const isLate = match.ending.at >= endOf(calendar, day);
  const next = isLate ? t("Today's battle is open") : nextBattle(endOf(calendar, day));
  const today = button(dailyId('today'), t('Today'));
  const practice = button(dailyId('practice', { argument }), t('verb|Practice'));
  const lines = [
    `${OUTCOME_EMOJI[result.outcome]} ${standing}`,
    summaryOf(result),
    own.streak > 0 && !isPractice ? streakLine(own.streak) : '',
    isPractice ? `-# ${t('Your scored try stands at {score}', { score: own.score })}` : '',
    `-# ${next}`,
    NEXT_GAME.daily(),
  ];
  return {
    lines,
    rows: [
      row(reviewButton(match)),
      row(
        isPractice ? practice : shareButton(day),
        button(dailyId('board', { argument }), t('button|Scores')),
        isPractice || isLate ? today : practice,
      ),
    ],
  };
}
