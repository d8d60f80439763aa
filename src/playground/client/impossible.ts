/** Something that Discord's own app would not let a member do, so the bot never hears of it. */
export class Impossible extends Error {}
