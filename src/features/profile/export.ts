import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { commandRoute } from '../../host/command.ts';
import type { Host } from '../../host/host.ts';
import { Refusal } from '../../host/refusal.ts';
import { showScreen } from '../../host/reply.ts';
import type { Database } from '../../store/store.ts';

/** Discord takes 10 MiB on any server. */
const LARGEST_FILE = 10 * 2 ** 20;
const FILE_NAME = 'tallgrass-data.json';

/** Everything that is stored about a user. Each feature's part is under its name. */
export async function gatherData(
  { db, features, now }: Pick<Host, 'db' | 'features' | 'now'>,
  userId: string,
): Promise<Record<string, unknown>> {
  const data: Record<string, unknown> = { format: 1, userId, exportedAt: new Date(now()) };
  for (const feature of features) {
    if (feature.exportUser) data[feature.name] = await feature.exportUser(db, userId);
  }
  const scores = await db.score.findMany({ where: { userId }, omit: { userId: true } });
  const shares = await db.share.findMany({ where: { userId }, omit: { userId: true } });
  const jobs = await db.job.findMany({ where: { userId }, select: { kind: true, guildId: true, dueAt: true } });
  return { ...data, scores, shares, jobs, matches: await matchesOf(db, userId) };
}

/**
 * Names each column, since the rest are not the member's to see: a snapshot holds the generator and the opponent's
 * team, and the other seat's actions may be secret choices.
 */
function matchesOf(db: Database, userId: string): Promise<unknown[]> {
  return db.$queryRaw`
    SELECT m.id, m.game, m."guildId", m."channelId", m."createdAt", m."endedAt", m."endReason", m.winner,
      own.seat, own.name, own.remark,
      (SELECT name FROM "Seat" WHERE "matchId" = m.id AND "isComputer") AS "rivalName",
      (SELECT COALESCE(json_agg(action ORDER BY revision), '[]') FROM "MatchLog" WHERE "matchId" = m.id AND seat = own.seat) AS actions
    FROM "Seat" own JOIN "Match" m ON m.id = own."matchId"
    WHERE own."userId" = ${userId}
    ORDER BY m."createdAt", m.id`;
}

async function asFile(data: unknown): Promise<{ name: string; data: Uint8Array }> {
  const json = Buffer.from(JSON.stringify(data, null, 2));
  return json.length <= LARGEST_FILE
    ? { name: FILE_NAME, data: json }
    : { name: `${FILE_NAME}.gz`, data: await promisify(gzip)(json) };
}

export const exportData = commandRoute({
  description: 'Get all your data as a file, in private',
  answers: 'private',
  async run({ member }, host) {
    const file = await asFile(await gatherData(host, member.id));
    if (file.data.length > LARGEST_FILE) {
      return new Refusal("Even compressed, your data is over Discord's 10 MiB. Ask whoever hosts this bot for a copy.");
    }
    const packing = file.name === FILE_NAME ? '' : ' It is compressed with gzip to fit.';
    return showScreen('private', {
      content: `Here is what Tallgrass stores about you, from every server.${packing} \`/profile delete\` removes it.`,
      files: [file],
    });
  },
});
