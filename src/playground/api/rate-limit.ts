/** Counts uses in fixed windows of real time. */
export class RateLimit {
  private windowEnd = 0;
  private used = 0;

  constructor(private readonly windowMs: number) {}

  /** Returns 0 if the use is within the limit, and otherwise the milliseconds to wait. */
  take(limit: number): number {
    const now = performance.now();
    if (now >= this.windowEnd) {
      this.windowEnd = now + this.windowMs;
      this.used = 0;
    }
    return ++this.used > limit ? this.windowEnd - now : 0;
  }
}
