/** A sprite with its transparent margin cut off. */
export interface Sprite {
  width: number;
  height: number;
  /** A PNG, as a `data:` address. */
  url: string;
}

/** The host adds these to the scene of a picture that lists sprites: those that it has, by Pokédex number. */
export interface WithSprites {
  sprites?: Partial<Record<number, Sprite>>;
}
