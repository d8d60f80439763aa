import type { Click } from '../request.ts';

/**
 * Adds what the member ticked in a menu to the current list, and takes out what they unticked. The rest of the list
 * stays, so an old menu, or one page of many, never undoes a change that it did not show.
 */
export function withTicks(
  current: readonly string[],
  { values, defaults = [...current] }: Pick<Click, 'values' | 'defaults'>,
): string[] {
  const kept = current.filter((value) => values.includes(value) || !defaults.includes(value));
  return [...new Set([...kept, ...values.filter((value) => !defaults.includes(value))])];
}
