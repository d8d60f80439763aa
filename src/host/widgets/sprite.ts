import type { APIEmbed } from 'discord-api-types/v10';
import type { Scenery } from '../match/game.ts';

/** A species' sprite for an embed, unless sprites are off. */
export function thumbnailOf(pokedexNumber: number, { spriteUrl }: Scenery): APIEmbed['thumbnail'] {
  const url = spriteUrl(pokedexNumber);
  return url ? { url } : undefined;
}
