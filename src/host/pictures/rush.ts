/** With this many pictures asked for in a second, the cores may be full. */
const PICTURES_A_SECOND = 40;
/** After each picture the thread rests for this many times as long as it took, so it backs off as the cores fill. */
const REST = 6;
/** In a rush, a click waits for its picture only this share of the usual time. */
export const SHARE_OF_WAIT = 0.15;

/** Tells when pictures are asked for so fast that drawing them all would slow clicks down. */
export class Rush {
  /** When each of the latest pictures was asked for, oldest first. */
  private readonly askedAt: number[] = [];
  private restedAt = 0;

  constructor(private readonly picturesASecond = PICTURES_A_SECOND) {}

  /** Counts one more picture asked for, and says whether there is a rush. */
  count(): boolean {
    const now = performance.now();
    return this.askedAt.push(now) > this.picturesASecond && now - this.askedAt.shift()! < 1000;
  }

  restAfter(tookMs: number): void {
    this.restedAt = performance.now() + REST * tookMs;
  }

  isRested(): boolean {
    return performance.now() >= this.restedAt;
  }
}
