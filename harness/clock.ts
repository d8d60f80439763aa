export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export interface Clock {
  time: number;
  now: () => number;
}

/** A clock that moves only when its `time` is set. */
export function stoppedClock(time = Date.UTC(2026, 0, 5, 12)): Clock {
  const clock = { time, now: () => clock.time };
  return clock;
}
