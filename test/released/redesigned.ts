/** Patterns for the recorded controls and games whose screens have since been changed on purpose, one to a line. */
const REDESIGNED = [
  // Every screen of Plants: a picture of the fight, one embed, and rows that make a second tap harmless.
  /^plants\b/,

  // The JSON file is behind a button.
  /^tournament:page /,

  // Bill's PC is a feature of its own.
  /^safari\b/,

  // The settings have a menu for pictures, and the tournament's chart has new lettering.
  /^admin:(channels|clock|games) menu$/,
  /^tournament:page button$/,

  // A hub, with a button that starts each game.
  /^help\b/,
  // One embed with a picture, and rows that keep their places.
  /^battle:(?!replay-text|names)/,
  /^(classic|gen1), /,
  // It ends the member's battles, and so redraws their boards.
  /^profile:delete /,

  // A team's paste states its EVs, and its screens say which formats it fits.
  /^team:/,
  /^gen1, .* with (a )?saved team/,

  // The menu has a board for each format.
  /^leaderboard:/,
];

export const isRedesigned = (name) => REDESIGNED.some((pattern) => pattern.test(name));
