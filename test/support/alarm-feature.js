// A feature for the tests of jobs. It imports nothing of ours, so that the source and the build can both run it.
import { z } from 'zod';

const bell = {
  name: 'bell',
  format: 1,
  audience: 'public',
  words: { noun: 'bell', start: '/help', giveUp: '/help' },
  load: (snapshot) => snapshot,
  save: (state) => state,
  actions: () => [],
  hasBegun: () => false,
  ending: () => undefined,
  draw: ({ state }) => ({ content: `Alarm ${state.key} rang` }),
};

/** `hooks` may hold a `prepare` and a `beforeCommit`. Each run opens a match with a key of its own, so a repeat would show. */
export function alarmFeature(hooks = {}, job = {}) {
  const ring = {
    name: 'alarm.ring',
    payload: z.object({ channelId: z.string() }),
    prepare: async (due) => hooks.prepare?.(due),
    async run(tx, { key, guildId, payload: { channelId } }, host) {
      const opening = { game: bell, state: { key }, place: { guildId, channelId }, liveKey: crypto.randomUUID() };
      await host.matches.createIn(tx, { ...opening, seats: [{ name: 'Bell', userId: null, isComputer: true }] });
      await hooks.beforeCommit?.(tx, host);
    },
    ...job,
  };
  return { name: 'alarm', games: [bell], jobs: [ring] };
}
