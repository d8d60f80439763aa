/** An embed's stripe, where it doesn't show a type or a mood. */
export const STRIPE = {
  /** The bot's own pages, and the outdoors. */
  green: 0x57ab5a,
  /** What has been won: rankings, cups and catches. */
  gold: 0xf2c94c,
  /** What a member owns: Pokémon, teams and trades. */
  blue: 0x4f9fe8,
  orange: 0xf2994a,
  red: 0xe5534b,
};
