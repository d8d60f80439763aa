import { LRUCache } from 'lru-cache';
import { Refusal } from './refusal.ts';

export interface Allowance {
  burst: number;
  perSecond: number;
}

/** Far above what a thumb can keep up, so that it stops only scripts. */
export const MEMBER_ALLOWANCE: Allowance = { burst: 300, perSecond: 5 };

const REMEMBERED_MEMBERS = 10_000;

/** A token bucket for each member. */
export class RateLimit {
  /** When each member's bucket will be full again. */
  private readonly fullAt = new LRUCache<string, number>({ max: REMEMBERED_MEMBERS });

  constructor(private readonly allowance: Allowance) {}

  /** Counts one interaction, or refuses it. A refused one is not counted. */
  take(userId: string, now: number): Refusal | undefined {
    const costMs = 1000 / this.allowance.perSecond;
    const fullAt = Math.max(now, this.fullAt.get(userId) ?? now) + costMs;
    if (fullAt - now > this.allowance.burst * costMs) {
      return new Refusal(
        "You're clicking faster than I allow, so that one didn't count. Wait a few seconds, then carry on.",
      );
    }
    this.fullAt.set(userId, fullAt);
    return undefined;
  }
}
