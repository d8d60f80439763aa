import { findSpecies, isLaterSpecies, type Species, suggestSpecies } from '../dex/index.ts';
import { cut, Mistake, quote } from './problem.ts';

/** Showdown's limit. A longer nickname is cut short. */
export const MAX_NICKNAME_LENGTH = 18;

export interface Heading {
  readonly species: Species;
  readonly nickname?: string;
}

/** Splits `Nickname (Species) (M) @ Item`. A nickname may hold brackets and an @ of its own, so this works from the end. */
function split(text: string): { name: string; nickname: string; gender: string } {
  const withoutItem = text.replace(/ ?@[^()@]*$/, '');
  const gendered = / ?\(([MF♂♀])\)$/i.exec(withoutItem);
  const named = withoutItem.slice(0, gendered?.index);
  const bracketed = /\(([^()]+)\)$/.exec(named);
  return {
    name: bracketed?.[1]?.trim() ?? named,
    nickname: bracketed ? named.slice(0, bracketed.index).trim() : '',
    gender: gendered?.[1] ?? '',
  };
}

/** The line that opens a Pokémon, if this is one. Generation 1 has no genders or items, so they are dropped. */
export function readHeading(text: string): Heading | undefined {
  const { name, nickname, gender } = split(text);
  const species = findSpecies(name) ?? (/^nidoran$/i.test(name) ? findSpecies(name + gender) : undefined);
  if (!species) return undefined;
  if (nickname === '' || nickname === species.name) return { species };
  return { species, nickname: cut(nickname, MAX_NICKNAME_LENGTH).trim() };
}

/** Why a line that had to open a Pokémon doesn't. */
export function headingMistake(text: string): Mistake {
  const name = split(text).name || text;
  if (/^nidoran$/i.test(name)) return new Mistake('There are two Nidoran. Write Nidoran-F or Nidoran-M.');
  if (isLaterSpecies(name)) {
    const original = findSpecies(name.split('-')[0] ?? '');
    return new Mistake(`${quote(name)} came after Generation 1. Use ${original?.name ?? 'one of the first 151'}.`);
  }
  const meant = suggestSpecies(name);
  const advice = meant ? `Did you mean ${meant.name}?` : 'Give a species on one line, then moves such as "- Surf".';
  return new Mistake(`${quote(name)} is not a Pokémon. ${advice}`);
}
