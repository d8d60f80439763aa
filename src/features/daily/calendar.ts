// A day is a count of whole days since 1970, in UTC, so it turns at the same moment for every member.
const HOUR_MS = 60 * 60_000;
const DAY_MS = 24 * HOUR_MS;

export const dayAt = (time: number): number => Math.floor(time / DAY_MS);

export const endOf = (day: number): Date => new Date((day + 1) * DAY_MS);

/** A battle that is begun just before the day turns still has time to be finished. */
export const closingTime = (day: number): Date => new Date(endOf(day).getTime() + HOUR_MS);
