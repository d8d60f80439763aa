import type { APIEmbed } from 'discord-api-types/v10';
import type { DrawContext } from '../match/match.ts';

/** A species' sprite for an embed, unless sprites are off. */
export function thumbnailOf(pokedexNumber: number, { spriteUrl }: DrawContext): APIEmbed['thumbnail'] {
  const url = spriteUrl(pokedexNumber);
  return url ? { url } : undefined;
}
