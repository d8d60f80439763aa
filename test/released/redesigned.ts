/** Patterns for the recorded controls and games whose screens have since been changed on purpose, one to a line. */
const REDESIGNED = [
  /^safari:(ask-nickname|ask-release|catch|nickname|open-pc|pc|release|share-catch|sort|species)\b/,

  // A hub, with a button that starts each game.
  /^help\b/,
];

export const isRedesigned = (name) => REDESIGNED.some((pattern) => pattern.test(name));
