interface Job {
  done: Promise<unknown>;
  alone: boolean;
}

/** One member's interactions run side by side, but for one that must be `alone`: it follows the earlier and holds up the later. */
export class MemberQueue {
  private readonly jobs = new Map<string, Set<Job>>();

  async run<T>(userId: string, alone: boolean, work: () => T | Promise<T>): Promise<T> {
    const jobs = this.jobs.get(userId) ?? new Set();
    const ahead = [...jobs].filter((other) => alone || other.alone).map(({ done }) => done);
    const job = { done: Promise.allSettled(ahead).then(work), alone };
    this.jobs.set(userId, jobs.add(job));
    try {
      return await job.done;
    } finally {
      jobs.delete(job);
      if (jobs.size === 0) this.jobs.delete(userId);
    }
  }
}
