export { type CommentaryOptions, type Emphasis, narrate, narrateBriefly } from './narrate.ts';
export { CONDITION_NAMES, STAT_NAMES, STATUS_NAMES } from './phrases.ts';
