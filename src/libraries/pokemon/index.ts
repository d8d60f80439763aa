// How a Pokémon, a type or a move is shown. It has no commands: the features that show Pokémon share it.
export {
  fullName,
  lookOf,
  moveList,
  numberTwins,
  plainName,
  speciesEmoji,
  speciesList,
  statsLine,
  TYPE_LOOKS,
} from './looks.ts';
export { moveSummary } from './move-summary.ts';
export { knockoutText, rangeText } from './damage-text.ts';
