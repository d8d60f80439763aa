import { LRUCache } from 'lru-cache';
import { DeliveryError, type SentMessage } from '../delivery.ts';
import type { Match } from '../match/match.ts';
import { KeyedQueue } from '../queues.ts';
import type { MatchReply } from '../reply.ts';
import type { Screen } from '../screen.ts';
import { type DisplayParts, pageFor, sendMatch, type Viewing } from './draw.ts';
import type { Warnings } from './warnings.ts';

/** An interaction's token lasts 15 minutes. The margin covers the time that it took to reach us. */
const TOKEN_LIFE_MS = 14.5 * 60_000;
const REMEMBERED_PANELS = 10_000;

/** What this process knows of one seat's panel. Forgetting it costs a read and a needless edit. */
interface Panel {
  token: string | null;
  expiresAt: number;
  /** The newest revision that it has been asked to show, whether or not it could be reached. */
  revision: number;
  version?: string;
}

/**
 * Players' private panels, which can be edited only through the token of the interaction that last drew them.
 * Each has a queue of its own, so that it never waits for a board that Discord is rate limiting.
 */
export class Panels {
  private readonly sends = new KeyedQueue();
  private readonly known = new LRUCache<string, Panel>({ max: REMEMBERED_PANELS });

  constructor(
    private readonly parts: DisplayParts,
    private readonly warnings: Warnings,
  ) {}

  /** Answers an interaction with the seat's panel, and makes that message the one to keep up to date. */
  show(reply: MatchReply, seat: number, send: (screen: Screen) => Promise<SentMessage>): Promise<void> {
    const asked = reply.match;
    const key = `${asked.id}:${seat}`;
    return this.sends.run(key, async () => {
      const overtaken = (this.known.get(key)?.revision ?? -1) > asked.revision;
      const match = (overtaken && (await this.parts.load(asked.id))) || asked;
      const version = this.versionOf(match);
      const { token } = await this.draw(match, { viewer: seat, page: pageFor(match, reply) }, send);
      if (!token || match.ending) return;

      const expiresAt = this.parts.now() + TOKEN_LIFE_MS;
      this.known.set(key, { token, expiresAt, revision: match.revision, version });
      await this.parts.db.seat.updateMany({
        where: { matchId: match.id, seat, userId: { not: null } },
        data: { panelToken: token, panelExpiresAt: new Date(expiresAt) },
      });
    });
  }

  /** Redraws the panels that are behind. One that can't be reached is left: its own buttons and the board's reopen it. */
  async refresh(match: Match): Promise<void> {
    if (!match.game.hasPanels) return;
    await Promise.all(
      match.seats.flatMap(({ isComputer }, seat) =>
        isComputer ? [] : this.sends.run(`${match.id}:${seat}`, () => this.catchUp(match, seat)),
      ),
    );
  }

  private async catchUp(match: Match, seat: number): Promise<void> {
    const { db, delivery, log, now } = this.parts;
    const panel = await this.panelOf(match.id, seat);
    if (panel.revision > match.revision) return;
    panel.revision = match.revision;
    const { token } = panel;
    if (!token) return;

    let isTokenUseless = match.ending !== null || panel.expiresAt <= now();
    const version = this.versionOf(match);
    if (panel.expiresAt > now() && panel.version !== version) {
      try {
        await this.draw(match, { viewer: seat }, (screen) => delivery.editPrivate(match, token, screen));
        panel.version = version;
      } catch (error) {
        if (!(error instanceof DeliveryError) || error.failure === 'invalid') throw error;
        log.debug({ match: match.id, failure: error.failure }, 'A panel could not be refreshed');
        isTokenUseless ||= error.failure !== 'unavailable' && error.failure !== 'refused';
      }
    }
    if (!isTokenUseless) return;
    panel.token = null;
    await db.seat.updateMany({ where: { matchId: match.id, seat }, data: { panelToken: null, panelExpiresAt: null } });
  }

  private draw<T>(match: Match, viewing: Viewing, send: (screen: Screen) => Promise<T>): Promise<T> {
    return sendMatch(this.parts, match, viewing, (screen) => send(this.warnings.addTo(screen, match)));
  }

  /** A panel is redrawn when this changes. An opponent's secret choice leaves it the same, and so costs no edit. */
  private versionOf(match: Match): string {
    return `${match.prompt}:${match.deadline?.getTime()}:${this.warnings.textFor(match)}`;
  }

  private async panelOf(matchId: string, seat: number): Promise<Panel> {
    const key = `${matchId}:${seat}`;
    const known = this.known.get(key);
    if (known) return known;
    const saved = await this.parts.db.seat.findUnique({
      where: { matchId_seat: { matchId, seat } },
      select: { panelToken: true, panelExpiresAt: true },
    });
    const panel = { token: saved?.panelToken ?? null, expiresAt: saved?.panelExpiresAt?.getTime() ?? 0, revision: -1 };
    this.known.set(key, panel);
    return panel;
  }
}
