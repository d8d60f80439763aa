export * from './format.ts';
export * from './matchup.ts';
export * from './ranking.ts';
export * from './round-robin.ts';
export * from './series.ts';
