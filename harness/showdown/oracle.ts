// Pokémon Showdown is installed in this folder alone, by `node scripts/build.js --oracle`. All else imports it from here.
import showdown from 'pokemon-showdown';

export const { Battle, Dex, Teams, TeamValidator, toID } = showdown;
