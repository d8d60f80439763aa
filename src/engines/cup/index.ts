export * from './bracket.ts';
export * from './series.ts';
export * from './standings.ts';
