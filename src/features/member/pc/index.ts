import { moveById, speciesById } from '../../../engines/dex/index.ts';
import type { Feature } from '../../../host/feature.ts';
import { ENGLISH, inLanguage } from '../../../text/language.ts';
import { areaName } from './areas.ts';
import { evolveAfterTrade, pcCommand, pcRoutes } from './routes.ts';
import { lockCollection, readPc } from './storage.ts';

export { EGG_AREA, SIGHTING_AREA } from './areas.ts';
export { type Bookmark, pcId, type PcPage, readBookmark, readPcPage, totalDvs } from './list.ts';
export { readLeagueWins } from './league-run.ts';
export { REFRESH_TRADE, refreshOpenTrades } from './open-trades.ts';
export { pcCommand, pcRoutes } from './routes.ts';
export { backToPcRow, pcButton, pokemonLine, pokemonOptions, shinyCount } from './screens.ts';
export * from './owned-species.ts';
export * from './party.ts';
export * from './storage.ts';

/** Bill's PC: every Pokémon that a member owns, wherever it came from. */
export const pc: Feature = {
  name: 'pc',
  commands: [{ name: 'pc', ...pcCommand }],
  routes: { ...pcRoutes, evolve: evolveAfterTrade },

  async exportUser(db, userId) {
    const owned = await db.ownedSpecies.findMany({ where: { userId }, orderBy: { species: 'asc' } });
    return {
      pokemon: (await readPc(db, userId)).map((each) => ({
        ...each,
        area: inLanguage(ENGLISH, () => areaName(each.area)),
        species: speciesById(each.species).name,
        moves: each.moves.map((move) => moveById(move).name),
        learned: each.learned.map((move) => moveById(move).name),
      })),
      species: owned.map(({ species, firstOwnedAt, hasShiny }) => ({
        species: speciesById(species).name,
        firstOwnedAt,
        hasShiny,
      })),
    };
  },

  async eraseUser(tx, userId) {
    await lockCollection(tx, userId);
    await tx.pokemon.deleteMany({ where: { userId } });
    await tx.ownedSpecies.deleteMany({ where: { userId } });
  },
};
