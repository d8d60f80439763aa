// A cup as it is stored, and what follows from that.
import { z } from 'zod';
import { type Pairing, pairingsOf, type Result, type Series, STYLES } from '../../engines/cup/index.ts';
import { FORMATS } from '../../engines/formats/index.ts';
import { Refusal } from '../../host/refusal.ts';
import type { Request } from '../../host/request.ts';
import type { Cup as CupRow, CupEntrant, CupPairing } from '../../store/generated/client.ts';
import type { Transaction } from '../../store/store.ts';
import { MODE_NAMES } from '../battle/index.ts';

const checkedColumns = z.object({
  style: z.enum(STYLES),
  mode: z.enum(MODE_NAMES),
  format: z.enum(FORMATS).nullable(),
  status: z.enum(['open', 'running', 'finished', 'cancelled']),
  reason: z.enum(['organiser', 'too-few', 'never-started', 'unreachable']).nullable(),
});

/** Its name and its entrants' are members' text. Entrants are in order of seed, or of joining until it starts. */
export type Cup = CupRow &
  z.infer<typeof checkedColumns> & {
    entrants: CupEntrant[];
    pairings: CupPairing[];
    /** Its server's setting. `cupName` and `entrantName` obey it. */
    hidesNames: boolean;
  };

export type Outcome = 'played' | 'draw' | 'walkover' | 'absent' | 'corrected';

export const NO_SUCH_CUP = new Refusal('There is no cup here. `/cup create` holds one.');

export async function loadCup(db: Transaction, id: string): Promise<Cup | undefined> {
  const include = { entrants: { orderBy: [{ seed: 'asc' as const }, { number: 'asc' as const }] }, pairings: true };
  const row = await db.cup.findUnique({ where: { id }, include });
  if (!row) return undefined;
  const settings = await db.serverSettings.findUnique({ where: { guildId: row.guildId } });
  return { ...row, ...checkedColumns.parse(row), hidesNames: settings?.hidesNames ?? false };
}

/** Every change to a cup starts here, so that they are made one at a time, whichever process makes them. */
export async function lockCup(tx: Transaction, id: string): Promise<Cup | undefined> {
  await tx.$executeRaw`SELECT FROM "Cup" WHERE id = ${id} FOR UPDATE`;
  return loadCup(tx, id);
}

/** The latest cup of this channel, or of the channel that holds this thread. */
export async function cupIdHere(db: Transaction, { guildId, channelId, threadParentId }: Request): Promise<string> {
  const where = { guildId, channelId: threadParentId ?? channelId };
  const orderBy = [{ liveKey: 'asc' as const }, { createdAt: 'desc' as const }];
  return (await db.cup.findFirst({ where, orderBy, select: { id: true } }))?.id ?? '';
}

export function seriesOf({ seeds, wins, draws, voids }: CupPairing): Series {
  return { seeds: seeds as Series['seeds'], wins: wins as Series['wins'], draws, voids };
}

/** Empty for a cup that never started. */
export function bracketOf({ style, entrants, pairings }: Cup): Pairing[] {
  if (typeof entrants[0]?.seed !== 'number') return [];
  const results = pairings.flatMap((row): [string, Result][] =>
    row.outcome ? [[row.key, { seeds: seriesOf(row).seeds, winner: row.winner, isDraw: row.outcome === 'draw' }]] : [],
  );
  return pairingsOf(style, entrants.length, new Map(results));
}

export function entrantOf({ entrants }: Cup, userId: string): CupEntrant | undefined {
  return entrants.find((entrant) => entrant.userId === userId);
}

export function postLink({ guildId, channelId, messageId }: Cup): string {
  return `https://discord.com/channels/${guildId}/${channelId}${messageId ? `/${messageId}` : ''}`;
}
