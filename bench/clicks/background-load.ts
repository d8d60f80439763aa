// What else the bot has to cope with while clicks are timed.
import type pg from 'pg';
import type { LocalDiscord } from '../../src/playground/index.ts';

/** Copies one live battle, with its seats and a running clock, until this many copies are stored. */
export async function storeLiveMatches(client: pg.Client, count: number): Promise<void> {
  await client.query(`
    CREATE TEMPORARY TABLE IF NOT EXISTS model AS
      SELECT to_jsonb(m) AS match, (SELECT jsonb_agg(s) FROM "Seat" s WHERE "matchId" = m.id) AS seats
      FROM "Match" m WHERE game = 'classic' AND "endedAt" IS NULL ORDER BY revision DESC LIMIT 1;
    CREATE TEMPORARY TABLE copies AS SELECT n, left(md5(n::text), 12) AS id FROM generate_series(1, ${count}) n;
    INSERT INTO "Match"
      SELECT (jsonb_populate_record(NULL::"Match", match || jsonb_build_object(
        'id', id, 'liveKey', 'channel:' || n, 'redrawAt', NULL,
        'deadline', now() + interval '2 days' + n * interval '1 ms', 'remindAt', now() + interval '1 day' + n * interval '1 ms'
      ))).* FROM model, copies ON CONFLICT DO NOTHING;
    INSERT INTO "Seat"
      SELECT (jsonb_populate_record(NULL::"Seat", seat || jsonb_build_object('matchId', id, 'userId', n::text))).*
      FROM model, jsonb_array_elements(seats) seat, copies ON CONFLICT DO NOTHING;
    DROP TABLE copies`);
  // What autovacuum and the checkpointer would have done over the time that so many take to build up.
  await client.query('VACUUM ANALYZE');
  await client.query('CHECKPOINT');
}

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
