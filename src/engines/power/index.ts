export { type Contender, contenderOf, type DataSetName, LEVEL } from './contender.ts';
export { type Duel, duel, type Strike, strikeOf, TURN_LIMIT, winChance } from './duel.ts';
