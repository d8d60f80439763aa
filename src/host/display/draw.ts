import type { Database } from '../../store/store.ts';
import { type Delivery, DeliveryError } from '../delivery.ts';
import { plainSeats, whoIsWho } from '../hidden-names.ts';
import type { DrawContext, Match } from '../match/match.ts';
import type { Reach } from '../reach.ts';
import type { MatchReply } from '../reply.ts';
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

/** Who is looking at a match, and at which of its pages. */
export type Viewing = Pick<DrawContext, 'viewer' | 'page'>;

export async function drawMatch(parts: DrawParts, match: Match, viewing: Viewing = {}): Promise<Screen> {
  const hidesNames = match.game.audience === 'public' && (await parts.servers.settings(match.guildId)).hidesNames;
  return hidesNames ? drawWithPlainNames(parts, match, viewing) : draw(parts, match, viewing);
}

async function drawWithPlainNames(parts: DrawParts, match: Match, viewing: Viewing): Promise<Screen> {
  const seats = plainSeats(match.seats);
  const screen = await draw({ ...parts, hidesNames: true }, { ...match, seats }, viewing);
  return { ...screen, content: [screen.content, whoIsWho(seats)].filter(Boolean).join('\n') };
}

async function draw({ db, spriteUrl, hidesNames }: DrawParts, match: Match, viewing: Viewing): Promise<Screen> {
  const { game } = match;
  return game.draw(match, { spriteUrl, hidesNames, ...viewing }, await game.loadExtras?.(match, db));
}

/** Draws and sends. If AutoMod objects to something that a member typed, the match goes out again with plain names. */
export async function sendMatch<T>(
  parts: DisplayParts,
  match: Match,
  viewing: Viewing,
  send: (screen: Screen) => Promise<T>,
): Promise<T> {
  try {
    return await send(await drawMatch(parts, match, viewing));
  } catch (error) {
    if (!(error instanceof DeliveryError) || error.failure !== 'blocked') throw error;
    return send(await drawWithPlainNames(parts, match, viewing));
  }
}

/** A page was asked for at one revision, and means nothing once the match has moved on. */
export function pageFor(match: Match, reply: MatchReply): string | undefined {
  return match.revision === reply.match.revision ? reply.page : undefined;
}
