import type { World } from '../world/world.ts';

export type Falsy = false | null | undefined | 0 | '';

/** Resolves with the condition's first truthy value, looking again at every change. */
export function waitUntil<T>(
  world: World,
  condition: () => T | Falsy,
  timeoutMs: number,
  describeFailure: () => string,
): Promise<T> {
  return new Promise((resolve, reject) => {
    const finish = (): void => {
      clearTimeout(timer);
      world.off('change', lookSoon);
    };
    const look = (): void => {
      try {
        const value = condition();
        if (!value) return;
        resolve(value);
      } catch (error) {
        reject(error);
      }
      finish();
    };
    // A change is announced in the middle of the request that makes it.
    const lookSoon = (): void => queueMicrotask(look);
    const timer = setTimeout(() => {
      finish();
      reject(new Error(`Waited ${timeoutMs} ms in vain. ${describeFailure()}`));
    }, timeoutMs);
    world.on('change', lookSoon);
    look();
  });
}
