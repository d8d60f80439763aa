export { type Duel, duel, type Strike, strikeOf, TURN_LIMIT, winChance } from './duel.ts';
export { type Contender, contenderOf, LEVEL } from './contender.ts';
export type { DataSetName } from './data-sets.ts';
