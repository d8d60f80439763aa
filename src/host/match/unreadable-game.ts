import type { Game } from './game.ts';

/** Stands in for a game whose snapshot won't load, so that the match can still be shown and ended. It keeps the snapshot as it is. */
export function unreadableGame(name: string, format: number, audience: Game['audience']): Game {
  return {
    name,
    format,
    audience,
    load: (snapshot) => snapshot,
    save: (snapshot) => snapshot,
    actions: () => [],
    apply: () => [],
    hasBegun: () => false,
    ending: () => undefined,
    draw: ({ ending }) => ({
      content: ending
        ? 'This game could not be read, and was closed with no result.'
        : 'This game could not be read, and the fault is in the log for whoever hosts the bot. Give it up to start another.',
    }),
  };
}
