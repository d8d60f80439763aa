export interface Repetition {
  /** Runs the work once more, after any run that is under way. */
  runNow(): Promise<void>;
  /** Waits for any run that is under way. */
  stop(): Promise<void>;
}

/** Runs `work` now, and again `pauseMs` after each run ends. Runs never overlap, and a failure does not stop them. */
export function repeat(pauseMs: number, work: () => Promise<void>, onError: (error: unknown) => void): Repetition {
  let latest = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  let stopped = false;

  const runNow = (): Promise<void> => (latest = latest.then(work).catch(onError));
  const loop = async (): Promise<void> => {
    await runNow();
    if (!stopped) timer = setTimeout(() => void loop(), pauseMs);
  };
  void loop();

  return {
    runNow,
    stop() {
      stopped = true;
      clearTimeout(timer);
      return latest;
    },
  };
}
