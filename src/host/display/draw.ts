import type { Database } from '../../store/store.ts';
import { type Delivery, DeliveryError } from '../delivery.ts';
import type { DrawContext, Match } from '../match/match.ts';
import type { Reach } from '../reach.ts';
import type { Screen } from '../screen.ts';
import type { Services } from '../services.ts';

/** All that it takes to put a match on screen. */
export interface DisplayParts extends DrawContext, Pick<Services, 'log' | 'now'> {
  db: Database;
  delivery: Delivery;
  reach: Reach;
  load: (matchId: string) => Promise<Match | undefined>;
}

/** The match's board, or else the private panel of `seat`. */
export async function drawMatch(parts: DrawContext & { db: Database }, match: Match, seat?: number): Promise<Screen> {
  const { game } = match;
  const extras = game.loadExtras && (await game.loadExtras(match, parts.db));
  return seat !== undefined && game.drawPanel
    ? game.drawPanel(match, seat, parts, extras)
    : game.draw(match, parts, extras);
}

/** Draws and sends. If AutoMod objects to something that a member typed, the match goes out again with plain names. */
export async function sendMatch<T>(
  parts: DisplayParts,
  match: Match,
  seat: number | undefined,
  send: (screen: Screen) => Promise<T>,
): Promise<T> {
  try {
    return await send(await drawMatch(parts, match, seat));
  } catch (error) {
    if (!(error instanceof DeliveryError) || error.failure !== 'blocked') throw error;
    const seats = match.seats.map((each, index) => ({ ...each, name: `Trainer ${index + 1}`, team: undefined }));
    return send(await drawMatch(parts, { ...match, seats }, seat));
  }
}
