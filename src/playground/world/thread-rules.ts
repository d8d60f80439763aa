import { ApiError } from './api-error.ts';
import type { Server } from './server.ts';

/** Why a server may refuse the bot a new thread. Tests may change any of it. */
export class ThreadRules {
  /** Titles that match are refused: with 200001 as AutoMod does, or with 20031 as a server in Discovery does. */
  blockedTitles: { pattern: RegExp; code: 200001 | 20031 } | null = null;
  /** So many threads may be started in any such time, by the world's clock. Discord does not publish its figures. */
  rate: { limit: number; windowMs: number } | null = null;
  mostActive = 1000;
  private startedAt: number[] = [];

  constructor(private readonly server: Server) {}

  /** Counts a new thread, or throws the error that Discord would answer with. */
  admit(title: string): void {
    const { blockedTitles, rate, server } = this;
    const now = server.world.now();
    this.startedAt = this.startedAt.filter((time) => rate && time > now - rate.windowMs);
    if (rate && this.startedAt.length >= rate.limit) {
      throw new ApiError(429, [], ((this.startedAt[0] ?? now) + rate.windowMs - now) / 1000);
    }
    if (blockedTitles?.pattern.test(title)) throw new ApiError(blockedTitles.code);
    if (server.activeThreads.length >= this.mostActive) throw new ApiError(160006);
    this.startedAt.push(now);
  }
}
