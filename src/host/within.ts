/** What `work` gives, or nothing if it takes longer than this. */
export function within<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, ms, undefined).unref();
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
