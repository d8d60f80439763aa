import type { Driver } from './drivers.ts';

/** The driver for a mode of `/battle`. */
export function battleDriver(mode: string): Driver {
  return {
    name: mode,
    feature: 'battle',
    routes: { play: 100, rematch: 1, accept: 1, panel: 1, 'refresh-panel': 1 },
    hasDuels: true,
    async resume(member, { opponent, timeoutMs }) {
      const shown = await member.command('battle show', {}, { timeoutMs });
      if (!shown.isPrivate) return shown;
      // A member who is in several battles is asked which, and the first is the newest.
      if (shown.message?.labels.includes('1')) return member.click(shown.message, '1', { timeoutMs });
      return member.command('battle start', { mode, ...(opponent && { opponent }) }, { timeoutMs });
    },
  };
}
