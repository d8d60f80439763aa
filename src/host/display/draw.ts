import type { Database } from '../../store/store.ts';
import { type Delivery, DeliveryError } from '../delivery.ts';
import { plainSeats, whoIsWho } from '../hidden-names.ts';
import type { DrawContext, Match } from '../match/match.ts';
import type { Reach } from '../reach.ts';
import type { Screen } from '../screen.ts';
import type { Servers } from '../server-settings.ts';
import type { Services } from '../services.ts';

interface DrawParts extends DrawContext {
  db: Database;
  servers: Servers;
}

/** All that it takes to put a match on screen. */
export interface DisplayParts extends DrawParts, Pick<Services, 'log' | 'now'> {
  delivery: Delivery;
  reach: Reach;
  load: (matchId: string) => Promise<Match | undefined>;
}

/** The match's board, or else the private panel of `seat`. */
export async function drawMatch(parts: DrawParts, match: Match, seat?: number): Promise<Screen> {
  const hidesNames = match.game.audience === 'public' && (await parts.servers.settings(match.guildId)).hidesNames;
  return hidesNames ? drawWithPlainNames(parts, match, seat) : draw(parts, match, seat);
}

async function drawWithPlainNames(parts: DrawParts, match: Match, seat?: number): Promise<Screen> {
  const seats = plainSeats(match.seats);
  const screen = await draw({ ...parts, hidesNames: true }, { ...match, seats }, seat);
  return { ...screen, content: [screen.content, whoIsWho(seats)].filter(Boolean).join('\n') };
}

async function draw(parts: DrawParts, match: Match, seat?: number): Promise<Screen> {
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
    return send(await drawWithPlainNames(parts, match, seat));
  }
}
