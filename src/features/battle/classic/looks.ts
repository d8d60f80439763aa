import type { Pokemon } from '../../../engines/classic/pokemon.ts';
import type { ClassicType } from '../../../engines/classic/species.ts';

export const TYPE_EMOJI: Record<ClassicType, string> = { Grass: '🌿', Fire: '🔥', Water: '💧' };
export const TYPE_COLOUR: Record<ClassicType, number> = { Grass: 0x57ab5a, Fire: 0xf0803c, Water: 0x4f9fe8 };
export const TYPE_CYCLE = 'Grass beats Water, Water beats Fire, Fire beats Grass';

export function figures({ hp, ap }: Pokemon): string {
  return `${hp} HP · ${ap} AP`;
}

export function handLine(pokemon: Pokemon): string {
  return `${TYPE_EMOJI[pokemon.type]} **${pokemon.name}** ${figures(pokemon)}`;
}
