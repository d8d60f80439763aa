export { fullName, lookOf, plainName, speciesEmoji, speciesList, statsLine, TYPE_LOOKS } from './looks.ts';
export { moveSummary } from './move-notes.ts';
export { flawIn, type Roster, rosterSchema } from './roster.ts';
export { findTeam, savedTeams, suggestTeams, type Team, TEAM_GONE, teamById } from './shelf.ts';
