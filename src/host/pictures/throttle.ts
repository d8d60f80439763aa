/** Above this rate of requests, drawing every picture may use up the CPU. */
const PICTURES_A_SECOND = 70;
/**
 * While requests are frequent, the thread pauses after each picture for this many times as long as the picture took. It
 * therefore draws less as the machine gets busier.
 */
const PAUSE_FACTOR = 6;
/** While requests are frequent, a click waits for its picture for only this share of the usual time. */
export const THROTTLED_WAIT_SHARE = 0.15;

/** Limits drawing when pictures are requested so often that drawing them all would slow clicks down. */
export class Throttle {
  /** When each of the latest pictures was asked for, oldest first. */
  private readonly requestedAt: number[] = [];
  private pausedUntil = 0;

  constructor(private readonly picturesASecond = PICTURES_A_SECOND) {}

  /** Records a request for a picture, and returns whether requests are now over the limit. */
  recordRequest(): boolean {
    const now = performance.now();
    return this.requestedAt.push(now) > this.picturesASecond && now - this.requestedAt.shift()! < 1000;
  }

  pauseAfter(tookMs: number): void {
    this.pausedUntil = performance.now() + PAUSE_FACTOR * tookMs;
  }

  isPauseOver(): boolean {
    return performance.now() >= this.pausedUntil;
  }
}
