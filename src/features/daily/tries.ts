// Opening and closing a member's battles. They have one at a time on a server, so their days are finished in order.
import { z } from 'zod';
import { defineJob } from '../../host/feature.ts';
import type { Host } from '../../host/host.ts';
import { computerSeat, isMatchOf, type Match, newMatchId, timeUp, type Write } from '../../host/match/match.ts';
import { KeyTaken } from '../../host/match/matches.ts';
import { Refusal } from '../../host/refusal.ts';
import type { Request } from '../../host/request.ts';
import { openWhileUnderWay } from '../../host/under-way.ts';
import { seatsFor } from '../battle/index.ts';
import type { DailyBattle } from './battles.ts';
import { closingTime, dayAt } from './calendar.ts';
import { dailyGame } from './game.ts';
import { type DailyMatch, newState } from './state.ts';

const liveKeyOf = ({ guildId, member }: Request): string => `daily:${guildId}:${member.id}`;

/** Downtime delays it, so nobody loses a try to an outage. */
export const closeTry = defineJob({
  name: 'daily.close',
  payload: z.object({ matchId: z.string() }),
  run: (tx, { payload }, { matches }) =>
    matches.changeIn(tx, payload.matchId, (match) => (match.ending ? undefined : { ending: timeUp(match) })),
});

/** The battle that the member can go on with. An earlier day's practice, or one that can't be read, is closed instead. */
export async function liveTry({ matches }: Host, request: Request, today: number): Promise<DailyMatch | undefined> {
  const match = await matches.findLive(liveKeyOf(request));
  if (!match) return undefined;
  if (isMatchOf(dailyGame, match) && (!match.state.isPractice || match.state.day === today)) return match;
  await matches.end(match.id, timeUp);
  return undefined;
}

export const DAILY_SWITCH = { id: 'daily', label: 'Daily battle' };

export const openWhileTrying = openWhileUnderWay(DAILY_SWITCH, (host, request) =>
  liveTry(host, request, dayAt(host.now())),
);

/** Opens a try, or finds the one that a doubled click has just opened. Undefined if the scored try is spent. */
export async function openTry(
  host: Host,
  request: Request,
  battle: DailyBattle,
  isPractice: boolean,
): Promise<Match | undefined> {
  const { guildId, day, rival } = battle;
  const [id, liveKey, userId] = [newMatchId(), liveKeyOf(request), request.member.id];
  const write: Write = async (tx) => {
    const data = { userId, guildId, day, matchId: id, faints: [] };
    if (!isPractice && (await tx.dailyTry.createMany({ data, skipDuplicates: true })).count === 0)
      return new KeyTaken();
    const job = { key: liveKey, guildId, userId, at: closingTime(day), payload: { matchId: id } };
    return host.jobs.schedule(tx, closeTry, job);
  };
  const seats = [(await seatsFor(host.db, request.member)).own, computerSeat(rival.name)];
  const state = newState(battle, isPractice, host.newRng);
  const events = state.recent;
  const opened = await host.matches.create({
    id,
    game: dailyGame,
    state,
    liveKey,
    place: request,
    seats,
    events,
    write,
  });
  return opened instanceof Refusal ? host.matches.findLive(liveKey) : opened;
}
