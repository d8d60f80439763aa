// Every change to a member's Pokémon or bag is made under `lockCollection`, in the caller's transaction.
import type { Stats } from '../../../engines/dex/index.ts';
import { experienceAt, newPokemon, type OwnedPokemon } from '../../../engines/pokemon/index.ts';
import { dvsOf } from '../../../engines/safari/wild.ts';
import { type MilestoneContext, reportMilestone } from '../../../host/milestones.ts';
import { Refusal } from '../../../host/refusal.ts';
import { POKEMON_CAUGHT, POKEMON_EVOLVED, SHINY_FOUND } from '../../../libraries/milestones/index.ts';
import type { Pokemon as PokemonRow, Prisma } from '../../../store/generated/client.ts';
import { prepared } from '../../../store/sql.ts';
import type { Transaction } from '../../../store/store.ts';
import { msg, t } from '../../../text/messages.ts';
import { caughtIn, type Origin } from './areas.ts';
import { noteOwned } from './owned-species.ts';

/** Its nickname is members' text: pass it through `asText` wherever Markdown is read. */
export type PcPokemon = OwnedPokemon & Origin & { readonly tradedAt?: Date };

export const PC_CAPACITY = 1000;
export const NOT_IN_PC = msg("That Pokémon isn't in your PC any more.");
export const STATS = ['hp', 'attack', 'defense', 'speed', 'special'] as const satisfies (keyof Stats)[];

export function pokemonFromRow(row: PokemonRow): PcPokemon {
  const dvs = dvsOf(row.attackDv, row.defenseDv, row.speedDv, row.specialDv);
  const asCaught = newPokemon(row.id, { species: row.species, level: row.level, dvs, isShiny: row.isShiny });
  const [hp = 0, attack = 0, defense = 0, speed = 0, special = 0] = row.statExperience;
  return {
    ...asCaught,
    ...(row.moves.length > 0 && { moves: row.moves, learned: row.learned }),
    experience: asCaught.experience + row.progress,
    statExperience: { hp, attack, defense, speed, special },
    nickname: row.nickname ?? undefined,
    partySlot: row.partySlot,
    wasTraded: row.wasTraded,
    version: row.version ?? undefined,
    area: row.area,
    caughtAt: row.caughtAt,
    tradedAt: row.tradedAt ?? undefined,
  };
}

type Growth = Pick<PokemonRow, 'species' | 'level' | 'progress' | 'statExperience' | 'moves' | 'learned' | 'wasTraded'>;

function growthOf({ species, level, experience, statExperience, moves, learned, wasTraded }: OwnedPokemon): Growth {
  return {
    species,
    level,
    progress: experience - experienceAt(species, level),
    statExperience: STATS.map((stat) => statExperience[stat]),
    moves: [...moves],
    learned: [...learned],
    wasTraded,
  };
}

/** Takes the lock that `lockCollection` does, for the member `$1`, as part of another statement. */
export const COLLECTION_LOCK = 'SELECT pg_advisory_xact_lock(hashtextextended($1, 1))';

// These are prepared SQL because they run at the start or end of every Journey fight, and Prisma has no bulk update.
const LOCK_COLLECTION = prepared('lock_collection', COLLECTION_LOCK);

const SAVE_GROWTH = prepared(
  'save_growth',
  `
  UPDATE "Pokemon" p SET
    species = next.species, level = next.level, progress = next.progress, "statExperience" = next."statExperience",
    moves = next.moves, learned = next.learned, "wasTraded" = next."wasTraded"
  FROM json_populate_recordset(NULL::"Pokemon", $2::json) next JOIN "Pokemon" earlier USING (id)
  WHERE p.id = next.id AND p."userId" = $1 RETURNING p.species <> earlier.species AS "hasEvolved"`,
);

export function requireAll(changed: number, wanted: readonly unknown[]): void {
  if (changed !== wanted.length) throw new Error("A Pokémon that was to be saved is not in its owner's PC.");
}

/**
 * The members whose collections each transaction has locked. This saves a query when one click asks for a lock twice.
 */
const locked = new WeakMap<Transaction, string[]>();

/**
 * Locks these members' Pokémon and bags until the transaction ends. It locks in order of id, so two trades can't
 * deadlock.
 */
export async function lockCollection(tx: Transaction, ...userIds: string[]): Promise<void> {
  const held = locked.get(tx) ?? [];
  const wanted = userIds.filter((userId) => !held.includes(userId));
  for (const userId of wanted.toSorted()) await tx.$executeRawUnsafe(LOCK_COLLECTION, userId);
  locked.set(tx, [...held, ...wanted]);
}

const arrivalOf = ({ caughtAt, tradedAt = caughtAt }: PcPokemon): number => tradedAt.getTime();

/** The latest to arrive comes first, whether it was caught or traded for. */
export async function readPc(db: Transaction, userId: string, where?: Prisma.PokemonWhereInput): Promise<PcPokemon[]> {
  const rows = await db.pokemon.findMany({ where: { ...where, userId } });
  return rows.map(pokemonFromRow).sort((a, b) => arrivalOf(b) - arrivalOf(a) || (a.id < b.id ? 1 : -1));
}

/** Returns nothing if the member has released or traded the Pokémon. */
export async function findPokemon(db: Transaction, userId: string, id: string): Promise<PcPokemon | undefined> {
  return (await readPc(db, userId, { id }))[0];
}

/** Nicknames by Pokémon id. They are members' text, so only the PC's rows hold them, and never a snapshot or news. */
export type Nicknames = ReadonlyMap<string, string | undefined>;

/** Leaves out a Pokémon that has no nickname. Given a `userId`, it also leaves out any that has another owner. */
export async function readNicknames(db: Transaction, ids: string[], userId?: string): Promise<Map<string, string>> {
  const rows = await db.pokemon.findMany({ where: { id: { in: ids }, userId }, select: { id: true, nickname: true } });
  return new Map(rows.flatMap(({ id, nickname }) => (nickname ? [[id, nickname]] : [])));
}

export async function freeSpace(db: Transaction, userId: string): Promise<number> {
  return PC_CAPACITY - (await db.pokemon.count({ where: { userId } }));
}

/**
 * Refuses if the PC is full. Call it for a ball that misses too, or a refusal would reveal that the throw had caught.
 */
export async function checkRoom(db: Transaction, userId: string): Promise<Refusal | undefined> {
  if ((await freeSpace(db, userId)) > 0) return undefined;
  return new Refusal(
    t("Bill's PC is full at {capacity, number} Pokémon, so nothing was spent. Release one with `/pc`, and try again.", {
      capacity: PC_CAPACITY,
    }),
  );
}

/** Stores a new Pokémon, or refuses if the PC is full. One that has a `partySlot` joins the party. */
export async function addToPc(
  tx: Transaction,
  userId: string,
  pokemon: OwnedPokemon,
  place: Omit<Origin, 'caughtAt'>,
  context: MilestoneContext,
): Promise<Refusal | undefined> {
  const full = await checkRoom(tx, userId);
  if (full) return full;
  const { id, species, dvs, nickname, partySlot, isShiny } = pokemon;
  const dvColumns = { attackDv: dvs.attack, defenseDv: dvs.defense, speedDv: dvs.speed, specialDv: dvs.special };
  const origin = { ...place, caughtAt: new Date(context.now()) };
  const data = { id, userId, nickname, partySlot, isShiny, ...dvColumns, ...growthOf(pokemon), ...origin };
  await tx.pokemon.create({ data, select: { id: true } });
  await noteOwned(tx, userId, [pokemon], context);
  const game = caughtIn(place);
  if (game) await reportMilestone(tx, context, POKEMON_CAUGHT, { userId, species, area: place.area, game });
  if (isShiny) await reportMilestone(tx, context, SHINY_FOUND, { userId, species, area: place.area, game });
  return undefined;
}

/** Saves each Pokémon's species, level, experience and moves. It does not save a nickname or a place in the party. */
export async function saveGrowth(
  tx: Transaction,
  userId: string,
  pokemon: readonly OwnedPokemon[],
  context: MilestoneContext,
): Promise<void> {
  const rows = pokemon.map((each) => ({ id: each.id, ...growthOf(each) }));
  const saved = await tx.$queryRawUnsafe<{ hasEvolved: boolean }[]>(SAVE_GROWTH, userId, JSON.stringify(rows));
  requireAll(saved.length, rows);
  const count = saved.filter(({ hasEvolved }) => hasEvolved).length;
  if (count === 0) return;
  await noteOwned(tx, userId, pokemon, context);
  await reportMilestone(tx, context, POKEMON_EVOLVED, { userId, count });
}
