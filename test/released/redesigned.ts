/** Patterns for the recorded controls and games whose screens have since been changed on purpose, one to a line. */
const REDESIGNED = [
  // A hub, with a button that starts each game.
  /^help\b/,
];

export const isRedesigned = (name) => REDESIGNED.some((pattern) => pattern.test(name));
