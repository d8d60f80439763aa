import { SPECIES, type SpeciesId } from '../../../engines/dex/index.ts';
import { dvsOf, type Wild } from '../../../engines/safari/wild.ts';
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

const HP_DV = '"attackDv" % 2 * 8 + "defenseDv" % 2 * 4 + "speedDv" % 2 * 2 + "specialDv" % 2';
const NEWEST = '"caughtAt" DESC, id COLLATE "C" DESC';
const SPECIES_NAMES = SPECIES.map(({ name }) => name);

/** Ties go to the newest catch. The collation is named so that the order does not depend on the database's own. */
const ORDERS = {
  newest: NEWEST,
  name: `lower(COALESCE(nickname, names[species])) COLLATE "C", ${NEWEST}`,
  species: `species, level DESC, ${NEWEST}`,
  level: `level DESC, ${NEWEST}`,
  dvs: `"attackDv" + "defenseDv" + "speedDv" + "specialDv" + ${HP_DV} DESC, ${NEWEST}`,
};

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

/** The page that `wanted` names, from 0, or the nearest that exists. */
export async function readPcPage(
  db: Transaction,
  userId: string,
  wanted: string | number,
  { size = PAGE_SIZE, order = 'newest' }: { size?: number; order?: PcOrder } = {},
): Promise<PcPage> {
  const total = await db.safariCatch.count({ where: { userId } });
  const page = pageOf(wanted, total, size);
  const rows = await db.$queryRawUnsafe<SafariCatch[]>(
    `SELECT c.* FROM "SafariCatch" c, (SELECT $1::text[] AS names) dex
     WHERE "userId" = $2 ORDER BY ${ORDERS[order]} LIMIT $3::int OFFSET $4::int`,
    SPECIES_NAMES,
    userId,
    size,
    page.offset,
  );
  return { catches: rows.map(toCatch), page, total };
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
