/** The last line of each game's ending. In a ring, so that a member who starts anywhere hears of every game. */
export const NEXT_GAME = {
  classic: '-# Play with all 151: `/battle start mode:gen1`',
  gen1: '-# Take on the whole server: `/daily`',
  daily: '-# Raise your own team: `/journey menu`',
  journey: '-# Catch rarer ones: `/safari start`',
  safari: '-# Use your catches: `/journey party`\n-# Or grow flowers: `/plants menu`',
  plants: '-# Battle with Pokémon: `/battle start`',
};
