// Loads a trainer from the journey's row, Bill's PC and the bag, and saves whatever the rules changed.
import { z } from 'zod';
import {
  type Bag,
  chapterOf,
  type News,
  newsSchema,
  partyOf,
  progressSchema,
  type Trainer,
} from '../../engines/journey/index.ts';
import type { OwnedPokemon } from '../../engines/pokemon/index.ts';
import { Refusal } from '../../host/refusal.ts';
import { recordScore } from '../../host/scores.ts';
import type { Transaction } from '../../store/store.ts';
import { type BagCause, changeBag, readBag } from '../bag/index.ts';
import { addToPc, type Occasion, POKEDEX_BOARD, readPc, saveGrowth, setParty, speciesOwned } from '../pc/index.ts';

export const BADGES_BOARD = 'journey-badges';

/** `page` is the name and arguments of the page that `click` led to. A change that began or ended a fight has none. */
const receiptSchema = z.object({ click: z.string(), page: z.array(z.string()), news: z.array(newsSchema) });
export type Receipt = z.infer<typeof receiptSchema>;
export const NO_RECEIPT: Receipt = { click: '', page: [], news: [] };

export interface Journey extends Trainer {
  readonly userId: string;
  prompt: number;
  receipt: Receipt;
}

export type Cause = BagCause & Occasion;

/** What the member owns, whether or not they have set out. Of Bill's PC, it reads the party and those with these ids. */
export async function loadBelongings(
  db: Transaction,
  userId: string,
  ids: string[] = [],
): Promise<Omit<Trainer, 'progress'>> {
  return {
    pokemon: await readPc(db, userId, { OR: [{ partySlot: { not: null } }, { id: { in: ids } }] }),
    owned: new Set(await speciesOwned(db, userId)),
    bag: await readBag(db, userId),
  };
}

export async function loadJourney(db: Transaction, userId: string, ids?: string[]): Promise<Journey | undefined> {
  const row = await db.journey.findUnique({ where: { userId } });
  if (!row) return undefined;
  const [progress, receipt] = [progressSchema.parse(row.progress), receiptSchema.parse(row.receipt)];
  return { userId, prompt: row.prompt, progress, receipt, ...(await loadBelongings(db, userId, ids)) };
}

/** A copy for the rules to change, so that {@link saveJourney} can tell what they did. */
export function draftOf(journey: Journey): Journey {
  const { progress, pokemon, owned, bag, prompt } = journey;
  const copies = { progress: structuredClone(progress), pokemon: [...pokemon], owned: new Set(owned), bag: { ...bag } };
  return { ...journey, ...copies, prompt: prompt + 1, receipt: NO_RECEIPT };
}

async function savePokemon(
  tx: Transaction,
  before: Journey,
  after: Journey,
  news: News[],
  occasion: Occasion,
): Promise<Refusal | undefined> {
  const { userId } = after;
  const isIn = ({ pokemon }: Journey, { id }: OwnedPokemon): boolean => pokemon.some((each) => each.id === id);
  for (const { id } of before.pokemon.filter((each) => !isIn(after, each))) await tx.pokemon.delete({ where: { id } });
  for (const arrival of news.filter((each) => each.type === 'received')) {
    const pokemon = { ...after.pokemon.find(({ id }) => id === arrival.id)!, partySlot: null };
    const full = await addToPc(tx, userId, pokemon, { area: arrival.where, ...occasion });
    if (full) return full;
  }
  const changed = after.pokemon.filter((each) => isIn(before, each) && !before.pokemon.includes(each));
  if (changed.length > 0) await saveGrowth(tx, userId, changed, occasion);
  const [oldParty, party] = [before, after].map((each) => partyOf(each).map(({ id }) => id));
  if (String(oldParty) !== String(party)) await setParty(tx, userId, party!);
  return undefined;
}

function bagChanges(before: Bag, after: Bag): Bag {
  const changes = Object.entries(after).map(
    ([item, count]) => [item, count - (before[item as keyof Bag] ?? 0)] as const,
  );
  return Object.fromEntries(changes.filter(([, change]) => change !== 0));
}

/** The caller holds `lockCollection`, and has held it since `before` was loaded. */
export async function saveJourney(
  tx: Transaction,
  before: Journey,
  after: Journey,
  news: News[],
  { guildId, ...cause }: Cause,
): Promise<Refusal | undefined> {
  const { userId, prompt, progress, receipt, owned } = after;
  const { at } = cause;
  const changes = bagChanges(before.bag, after.bag);
  const bag = Object.keys(changes).length > 0 && (await changeBag(tx, userId, changes, cause));
  const refusal = bag instanceof Refusal ? bag : await savePokemon(tx, before, after, news, { at, guildId });
  if (refusal) return refusal;

  const row = { prompt, progress, receipt };
  await tx.journey.upsert({
    where: { userId },
    update: row,
    create: { userId, ...row, startedAt: at },
    select: { userId: true },
  });
  // A win puts the member on this server's boards, even if they earned their figures in another.
  if (news.some(({ type }) => type === 'prize')) {
    await recordScore(tx, { board: POKEDEX_BOARD, userId, guildId, score: owned.size, at });
    if (progress.badges > 0)
      await recordScore(tx, { board: BADGES_BOARD, userId, guildId, score: chapterOf(progress), at });
  }
  return undefined;
}
