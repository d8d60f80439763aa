import type { EndedMatch, Game } from '../../host/match/match.ts';
import { type Gen1Event, gen1Game } from '../battle/index.ts';
import { type Calendar, readCalendar, UTC } from './calendar.ts';
import { drawResult, drawTurn } from './fight-screens.ts';
import { readStanding, type Standing } from './results.ts';
import { dailySchema, type DailyState, GAME_NAME, MEMBER } from './state.ts';

/** A Gen 1 battle against the computer, in private so that it spoils nothing, and with no turn clock. */
export const dailyGame: Game<DailyState, Gen1Event, { own?: Standing; calendar?: Calendar }> = {
  ...gen1Game,
  name: GAME_NAME,
  audience: 'private',
  words: { noun: 'battle', start: '/daily', giveUp: '/daily' },
  load: (snapshot, savedFormat) => ({ ...gen1Game.load(snapshot, savedFormat), ...dailySchema.parse(snapshot) }),
  apply(state, seat, action) {
    const events = gen1Game.apply(state, seat, action);
    for (const event of events) if (event.type === 'faint') state.faints.push(event.side);
    return events;
  },

  async loadExtras(match, db) {
    const userId = match.seats[MEMBER]?.userId;
    if (!match.ending || !userId) return {};
    const { guildId, state } = match;
    return {
      own: await readStanding(db, { guildId, day: state.day }, userId),
      calendar: await readCalendar(db, guildId),
    };
  },
  drawPanel: undefined,
  draw: (match, _context, { own, calendar = UTC }) =>
    match.ending ? drawResult(match as EndedMatch<DailyState>, own, calendar) : drawTurn(match),
};
