import { DeliveryError } from '../delivery.ts';
import type { HostParts } from '../host.ts';
import { RecentMap } from '../recent-map.ts';
import type { Match } from './match.ts';

/** An interaction's token lasts 15 minutes. The margin covers the time that it took to reach us. */
const TOKEN_LIFE_MS = 14.5 * 60_000;
const REMEMBERED_PANELS = 5000;

/** Players' private panels, which can be edited only through the token of the interaction that last drew them. */
export class Panels {
  private readonly promptShown = new RecentMap<string, number>(REMEMBERED_PANELS);

  constructor(private readonly parts: HostParts) {}

  async noteShown(match: Match, seat: number, token: string): Promise<void> {
    this.promptShown.set(`${match.id}:${seat}`, match.prompt);
    await this.parts.db.seat.updateMany({
      where: { matchId: match.id, seat, userId: { not: null } },
      data: { panelToken: token, panelExpiresAt: new Date(this.parts.now() + TOKEN_LIFE_MS) },
    });
  }

  /** Redraws the panels that show an earlier prompt. One that can't be reached is left: the board reopens it. */
  async refresh(match: Match): Promise<void> {
    const { game, id } = match;
    if (!game.drawPanel) return;
    const { db, delivery, log, now } = this.parts;
    const open = await db.seat.findMany({
      where: { matchId: id, panelExpiresAt: { gt: new Date(now()) } },
      select: { seat: true, panelToken: true },
    });
    for (const { seat, panelToken } of open) {
      if (!panelToken || (this.promptShown.get(`${id}:${seat}`) ?? -1) >= match.prompt) continue;
      try {
        await delivery.editPrivate(panelToken, game.drawPanel(match, seat, this.parts));
        this.promptShown.set(`${id}:${seat}`, match.prompt);
      } catch (error) {
        if (!(error instanceof DeliveryError)) throw error;
        log.debug({ match: id, failure: error.failure }, 'A panel could not be refreshed');
        if (error.failure !== 'unavailable') await this.forget(id, seat);
      }
    }
    if (match.ending && open.length > 0) await this.forget(id);
  }

  private async forget(matchId: string, seat?: number): Promise<void> {
    await this.parts.db.seat.updateMany({ where: { matchId, seat }, data: { panelToken: null, panelExpiresAt: null } });
  }
}
