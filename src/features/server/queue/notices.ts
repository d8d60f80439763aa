// Tells the members who asked that someone is waiting.
import { z } from 'zod';
import { HOUR_MS } from '../../../host/calendar.ts';
import { defineJob, lastingFailure } from '../../../host/feature.ts';
import type { Preference } from '../../../host/manifest.ts';
import type { EndedMatch } from '../../../host/match/match.ts';
import { prefers } from '../../../host/preferences.ts';
import { button, PRIMARY, row } from '../../../host/widgets/controls.ts';
import type { Transaction } from '../../../store/store.ts';
import { msg, t } from '../../../text/messages.ts';
import { describeClock, summarise } from '../../games/battle/index.ts';
import { joinId, queueId, termsOf, waitingIn, wantedName } from './places.ts';

const MOST_PINGED = 20;
/** By then the member has been paired, if anyone was waiting for them. */
export const NOTICE_AFTER_MS = 10_000;

export const QUEUE_NOTICES: Preference = {
  id: 'queue-notices',
  label: msg('Ping me when someone wants a battle'),
  description: msg('Once an hour at most, on servers where you have battled or asked for this'),
  isOnByDefault: false,
  async onChange(tx, userId, isOn, { guildId: here }) {
    await tx.queueListener.deleteMany({ where: { userId } });
    if (!isOn) return;
    const battledIn = await tx.battleResult.groupBy({ by: ['guildId'], where: { userId } });
    for (const { guildId } of [...battledIn, { guildId: here }]) if (guildId) await listenIn(tx, guildId, userId);
  },
};

export async function listenIn(tx: Transaction, guildId: string, userId: string): Promise<void> {
  await tx.queueListener.createMany({ data: { guildId, userId }, skipDuplicates: true });
}

/** A member who wants the notices also gets those of a server where they battle for the first time. */
export async function listenAfterBattle(tx: Transaction, match: EndedMatch): Promise<void> {
  if (!match.guildId || !summarise(match)) return;
  for (const { userId } of match.seats)
    if (userId && (await prefers(tx, userId, QUEUE_NOTICES))) await listenIn(tx, match.guildId, userId);
}

/** Its `userId` is the member who waits. The listeners are marked as told before the post, so a retry never pings twice. */
export const notice = defineJob({
  name: 'queue.notice',
  payload: z.object({}),
  keepsTime: true,
  async prepare({ guildId, userId, failures }, { db, delivery, servers, now }) {
    const place = (await waitingIn(db, guildId, now())).find((each) => each.userId === userId);
    if (!place) return;
    const told = await db.$queryRaw<{ userId: string }[]>`
      UPDATE "QueueListener" SET "toldAt" = ${new Date(now())}::timestamp WHERE ("guildId", "userId") IN (
        SELECT "guildId", "userId" FROM "QueueListener" l
        WHERE "guildId" = ${guildId} AND coalesce("toldAt" <= ${new Date(now() - HOUR_MS)}::timestamp, true)
          AND NOT EXISTS (SELECT FROM "QueuePlace" p WHERE p."guildId" = l."guildId" AND p."userId" = l."userId")
        ORDER BY "toldAt" NULLS FIRST LIMIT ${MOST_PINGED} FOR UPDATE SKIP LOCKED
      ) RETURNING "userId"`;
    const { banned } = await servers.settings(guildId);
    const pings = told.map((listener) => listener.userId).filter((id) => !banned.has(id));
    if (pings.length === 0) return;
    const lines = [
      t('⚔️ Someone is waiting for a battle: **{format}**.', { format: wantedName(place) }),
      ...describeClock(termsOf(place)),
      `-# ${pings.map((id) => `<@${id}>`).join(' ')}`,
    ];
    const rows = [
      row(button(joinId(place), t('verb|Fight'), PRIMARY), button(queueId('stop-notices'), t('Stop these pings'))),
    ];
    await delivery.post(place, { content: lines.join('\n'), pings, rows }).catch(lastingFailure(failures));
  },
});
