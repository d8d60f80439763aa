export { dealTeams, isFair, RIVAL_DIFFICULTY, type Teams, TEST_PLAYERS, winRate } from './deal.ts';
export { scoreOf } from './score.ts';
