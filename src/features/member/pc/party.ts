// The Pokémon that a member travels and fights with. Like any other in the PC, they are changed under `lockCollection`.
import type { SpeciesId } from '../../../engines/dex/index.ts';
import type { Trainer } from '../../../engines/journey/index.ts';
import { Refusal } from '../../../host/refusal.ts';
import { speciesName } from '../../../libraries/pokemon/index.ts';
import type { Pokemon as PokemonRow } from '../../../store/generated/client.ts';
import { prepared, timeFromJson } from '../../../store/sql.ts';
import type { Transaction } from '../../../store/store.ts';
import { t } from '../../../text/messages.ts';
import { PC_CAPACITY, type PcPokemon, pokemonFromRow, readPc, requireAll } from './storage.ts';

/**
 * Selects the member's party, Pokédex and count of Pokémon as JSON. `$1` is the member, and `otherIds` is the SQL for an
 * array of any other Pokémon to load.
 */
export const partyJson = (otherIds: string): string => `
  SELECT json_build_object(
    'pokemon', (
      SELECT coalesce(json_agg(p ORDER BY "caughtAt" DESC, id COLLATE "C" DESC), '[]') FROM "Pokemon" p
      WHERE "userId" = $1 AND ("partySlot" IS NOT NULL OR id = ANY((SELECT ${otherIds})::text[]))
    ),
    'total', (SELECT count(*) FROM "Pokemon" WHERE "userId" = $1),
    'owned', (SELECT coalesce(json_agg(species), '[]') FROM "OwnedSpecies" WHERE "userId" = $1)
  )`;

export interface PartyJson {
  pokemon: (Omit<PokemonRow, 'caughtAt' | 'tradedAt'> & { caughtAt: string; tradedAt: string | null })[];
  total: number;
  owned: SpeciesId[];
}

export function partyFromJson({ pokemon, total, owned }: PartyJson): Omit<Trainer, 'progress' | 'bag'> {
  return {
    pokemon: pokemon.map(({ caughtAt, tradedAt, ...row }) =>
      pokemonFromRow({
        ...row,
        caughtAt: timeFromJson(caughtAt),
        tradedAt: tradedAt === null ? null : timeFromJson(tradedAt),
      }),
    ),
    isPcFull: total >= PC_CAPACITY,
    owned: new Set(owned),
  };
}

const CLEAR_PARTY = prepared(
  'clear_party',
  'UPDATE "Pokemon" SET "partySlot" = NULL WHERE "userId" = $1 AND "partySlot" IS NOT NULL',
);

const SET_PARTY = prepared(
  'set_party',
  'UPDATE "Pokemon" SET "partySlot" = array_position($2::text[], id) - 1 WHERE "userId" = $1 AND id = ANY($2::text[])',
);

const TAKE_INTO_BATTLE = prepared(
  'take_into_battle',
  'UPDATE "Pokemon" SET "matchId" = $3 WHERE "userId" = $1 AND id = ANY($2::text[])',
);

/** The lead comes first. */
export async function readParty(db: Transaction, userId: string): Promise<PcPokemon[]> {
  return (await readPc(db, userId, { partySlot: { not: null } })).sort((a, b) => a.partySlot! - b.partySlot!);
}

/** Makes these the party, in this order. Each must be the member's own. */
export async function setParty(tx: Transaction, userId: string, ids: readonly string[]): Promise<void> {
  // This takes two statements, because Postgres checks that party slots are unique after each row.
  await tx.$executeRawUnsafe(CLEAR_PARTY, userId);
  requireAll(await tx.$executeRawUnsafe(SET_PARTY, userId, ids), ids);
}

/** Keeps these from being traded or released for as long as the match is live. */
export async function takeIntoBattle(
  tx: Transaction,
  userId: string,
  ids: readonly string[],
  matchId: string,
): Promise<void> {
  await tx.$executeRawUnsafe(TAKE_INTO_BATTLE, userId, ids, matchId);
}

/** Refuses if any of these is in a battle under way. */
export async function checkNotInBattle(db: Transaction, ids: readonly string[]): Promise<Refusal | undefined> {
  const [busy] = await db.$queryRaw<{ species: SpeciesId }[]>`
    SELECT species FROM "Pokemon" p JOIN "Match" m ON m.id = p."matchId"
    WHERE p.id = ANY(${ids}::text[]) AND m."endedAt" IS NULL LIMIT 1`;
  return (
    busy &&
    new Refusal(
      t('**{pokemon}** is in a battle under way, which must end first. `/journey menu` returns to it.', {
        pokemon: speciesName(busy.species),
      }),
    )
  );
}

/** The caller must take `lockCollection` before reading `leaving`, and still hold it. */
export async function release(tx: Transaction, userId: string, leaving: PcPokemon[]): Promise<Refusal | undefined> {
  const leavingIds = leaving.map(({ id }) => id);
  const busy = await checkNotInBattle(tx, leavingIds);
  if (busy) return busy;
  if (leaving.some(({ partySlot }) => partySlot !== null)) {
    const staying = (await readParty(tx, userId)).map(({ id }) => id).filter((id) => !leavingIds.includes(id));
    if (staying.length === 0)
      return new Refusal(t('That would leave you with no party. Add another with `/journey party` first.'));
    await setParty(tx, userId, staying);
  }
  await tx.pokemon.deleteMany({ where: { id: { in: leavingIds } } });
  return undefined;
}
