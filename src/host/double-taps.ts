import { LRUCache } from 'lru-cache';
import type { Click } from './request.ts';
import type { Route } from './route.ts';

export const DOUBLE_TAP_MS = 500;
/** A press matters for half a second, so this is far more than are ever needed at once. */
const REMEMBERED_PRESSES = 10_000;

/**
 * Makes a double tap one tap. The screen is often redrawn before the second tap lands, so that tap carries a good
 * prompt, and only its time gives it away. All presses on one message reach one process, so memory is enough.
 */
export class DoubleTaps {
  /** The time of each member's last accepted press on each message. */
  private readonly accepted = new LRUCache<string, { at: number }>({ max: REMEMBERED_PRESSES });

  /**
   * Accepts a press unless it is a second tap that would cost something. `at` is Discord's time for the press, which no
   * delay on the way here can change. The function that is returned takes the acceptance back, for a press that is refused.
   */
  accept(route: Route<Click>, click: Click, at: number): (() => void) | undefined {
    const key = `${click.message?.id}:${click.member.id}`;
    const last = this.accepted.get(key);
    // Discord may deliver the two taps in either order.
    if (last && Math.abs(at - last.at) < DOUBLE_TAP_MS && isCostly(route, click)) return undefined;

    const press = { at: Math.max(at, last?.at ?? at) };
    this.accepted.set(key, press);
    return () => {
      if (this.accepted.get(key) === press) this.accepted.set(key, last);
    };
  }
}

/** Besides what spends, a stray tap must not post in the channel, or open a form over the first tap's result. */
function isCostly({ spends, answers }: Route<Click>, click: Click): boolean {
  return (typeof spends === 'function' ? spends(click) : spends) ?? (answers === 'public' || answers === 'modal');
}
