import type { SpeciesId } from '../../../engines/dex/index.ts';
import { dvsOf, speciesName, type Wild } from '../../../engines/safari/wild.ts';
import type { Area, Version } from '../../../engines/safari/zone.ts';
import { type Page, pageOf } from '../../../host/widgets/paging.ts';
import type { SafariCatch } from '../../../store/generated/client.ts';
import type { Transaction } from '../../../store/store.ts';

/** A Pokémon in Bill's PC. It has no stat experience, and knows `movesAtLevel`. */
export interface Catch extends Wild {
  /** At most 15 characters, none of them a colon, a full stop or a comma, so it fits in a custom id. */
  readonly id: string;
  /** Members' text: pass it through `asText` wherever Markdown is read. */
  readonly nickname?: string;
  readonly version: Version;
  readonly area: Area;
  readonly caughtAt: Date;
}

export interface PcPage {
  catches: Catch[];
  page: Page;
  /** How many the whole PC holds. */
  total: number;
}

export const PC_CAPACITY = 1000;
export const NOT_IN_PC = "That Pokémon isn't in your PC any more.";
const PAGE_SIZE = 10;

const alphabet = new Intl.Collator('en', { numeric: true });

export function dvTotal({ dvs }: Wild): number {
  return dvs.hp + dvs.attack + dvs.defense + dvs.speed + dvs.special;
}

/** Ties go to the newest catch. */
const ORDERS = {
  newest: () => 0,
  name: (a, b) => alphabet.compare(a.nickname ?? speciesName(a), b.nickname ?? speciesName(b)),
  species: (a, b) => a.species - b.species || b.level - a.level,
  level: (a, b) => b.level - a.level,
  dvs: (a, b) => dvTotal(b) - dvTotal(a),
} satisfies Record<string, (a: Catch, b: Catch) => number>;

export type PcOrder = keyof typeof ORDERS;

function toCatch(row: SafariCatch): Catch {
  return {
    id: row.id,
    nickname: row.nickname ?? undefined,
    species: row.species,
    level: row.level,
    dvs: dvsOf(row.attackDv, row.defenseDv, row.speedDv, row.specialDv),
    version: row.version as Version,
    area: row.area as Area,
    caughtAt: row.caughtAt,
  };
}

/** Newest first. */
export async function allCatches(db: Transaction, userId: string): Promise<Catch[]> {
  const rows = await db.safariCatch.findMany({ where: { userId }, orderBy: [{ caughtAt: 'desc' }, { id: 'desc' }] });
  return rows.map(toCatch);
}

/**
 * The page that `wanted` names, from 0, or the nearest that exists. A PC is small enough to sort here, where names
 * come out in the same order on every database.
 */
export async function readPcPage(
  db: Transaction,
  userId: string,
  wanted: string | number,
  { size = PAGE_SIZE, order = 'newest' }: { size?: number; order?: PcOrder } = {},
): Promise<PcPage> {
  const catches = (await allCatches(db, userId)).toSorted(ORDERS[order]);
  const page = pageOf(wanted, catches.length, size);
  return { catches: catches.slice(page.offset, page.offset + size), page, total: catches.length };
}

/** Nothing if it has been released, or is another member's. */
export async function findCatch(db: Transaction, userId: string, id: string): Promise<Catch | undefined> {
  const row = await db.safariCatch.findUnique({ where: { id, userId } });
  return row ? toCatch(row) : undefined;
}

/** Returns those that were there to release. */
export async function releaseCatches(db: Transaction, userId: string, ids: string[]): Promise<Catch[]> {
  const rows = await db.$queryRaw<SafariCatch[]>`
    DELETE FROM "SafariCatch" WHERE "userId" = ${userId} AND id = ANY(${ids}::text[]) RETURNING *`;
  return rows.map(toCatch);
}

/** Every species that the member has ever caught. */
export async function speciesCaught(db: Transaction, userId: string): Promise<SpeciesId[]> {
  const rows = await db.safariSpecies.findMany({ where: { userId }, select: { species: true } });
  return rows.map(({ species }) => species);
}
