import type { LocalDiscord } from '../../src/playground/index.ts';

/** Has `full` tournaments played back to back. The function that it returns stops that, and fails if one would not start. */
export function keepTournamentRunning(discord: LocalDiscord): () => Promise<void> {
  const organiser = discord.member('organiser', discord.server.addChannel('tournaments'));
  let isWanted = true;
  const running = (async () => {
    while (isWanted) {
      const { message, text } = await organiser.command('tournament', { rules: 'full' });
      if (!message || message.isPrivate) throw new Error(`The tournament did not start: ${text}`);
      await discord.waitFor(() => !isWanted || message.files.length > 0, 600_000);
    }
  })();
  return () => {
    isWanted = false;
    discord.world.emit('change');
    return running;
  };
}
