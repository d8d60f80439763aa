// The species that a member has ever owned, which fill their Pokédex.
import type { OwnedPokemon } from '../../../engines/pokemon/index.ts';
import { type MilestoneContext, reportMilestone } from '../../../host/milestones.ts';
import { POKEDEX_GREW } from '../../../libraries/milestones/index.ts';
import { insertFromJson, prepared } from '../../../store/sql.ts';
import type { Transaction } from '../../../store/store.ts';

const NOTE_OWNED = prepared(
  'note_owned',
  `${insertFromJson('OwnedSpecies', ['userId', 'species', 'firstOwnedAt'])} ON CONFLICT DO NOTHING`,
);

/** How many species the member has owned, and how many of those as a shiny. */
export interface PokedexCounts {
  owned: number;
  shiny: number;
}

export async function countPokedex(db: Transaction, userId: string): Promise<PokedexCounts> {
  const [counts] = await db.$queryRaw<[PokedexCounts]>`
    SELECT count(*)::int AS owned, count(*) FILTER (WHERE "hasShiny")::int AS shiny FROM "OwnedSpecies" WHERE "userId" = ${userId}`;
  return counts;
}

/** Adds their species to the member's Pokédex. Every new Pokémon passes through here, so no milestone is missed. */
export async function noteOwned(
  tx: Transaction,
  userId: string,
  pokemon: readonly OwnedPokemon[],
  context: MilestoneContext,
): Promise<void> {
  const data = pokemon.map(({ species }) => ({ userId, species, firstOwnedAt: new Date(context.now()) }));
  const newSpecies = await tx.$executeRawUnsafe(NOTE_OWNED, JSON.stringify(data));
  const shinies = pokemon.flatMap(({ species, isShiny }) => (isShiny ? species : []));
  if (shinies.length > 0)
    await tx.ownedSpecies.updateMany({ where: { userId, species: { in: shinies } }, data: { hasShiny: true } });
  if (newSpecies === 0) return;
  const speciesOwned = await tx.ownedSpecies.count({ where: { userId } });
  await reportMilestone(tx, context, POKEDEX_GREW, { userId, speciesOwned });
}
