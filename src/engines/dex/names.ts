import type { Move, Species } from './entries.ts';
import { LATER_MOVES, LATER_SPECIES } from './generated/later-names.ts';
import { MOVES } from './generated/moves.ts';
import { SPECIES } from './generated/species.ts';
import { NameIndex, nameKey } from './name-index.ts';

/** As many as one autocomplete list holds. */
const SEARCH_LIMIT = 25;
/** Showdown writes a later form after the species, as in Raichu-Alola and Charizard-Mega-X. */
const LATER_FORM = /^(mega[xy]?|alola|galar|hisui|paldea\w*|gmax)$/;

const speciesIndex = new NameIndex(SPECIES, {
  'Nidoran female': 'Nidoran♀',
  'Nidoran male': 'Nidoran♂',
  'Mister Mime': 'Mr. Mime',
  Bulbasoar: 'Bulbasaur',
  Bulbosaur: 'Bulbasaur',
  Ninetails: 'Ninetales',
  Polywag: 'Poliwag',
});

const moveIndex = new NameIndex(MOVES, { 'Hi Jump Kick': 'High Jump Kick', ViceGrip: 'Vise Grip' });

/** By name in any case and spelling. */
export function findSpecies(name: string): Species | undefined {
  return speciesIndex.find(name);
}

export function findMove(name: string): Move | undefined {
  return moveIndex.find(name);
}

/** What a misspelt name probably meant, if anything is close. */
export function suggestSpecies(name: string): Species | undefined {
  return speciesIndex.suggest(name);
}

/** `among` narrows the suggestion, for instance to what a species can learn. */
export function suggestMove(name: string, among?: readonly Move[]): Move | undefined {
  return (among ? new NameIndex(among) : moveIndex).suggest(name);
}

/** For autocomplete. No text gives the first entries. */
export function searchSpecies(text: string, limit = SEARCH_LIMIT): Species[] {
  return speciesIndex.search(text, limit);
}

export function searchMoves(text: string, limit = SEARCH_LIMIT): Move[] {
  return moveIndex.search(text, limit);
}

/** Whether this names a species, or a form of one, that came after Generation 1. */
export function isLaterSpecies(name: string): boolean {
  const [whole, stem] = [nameKey(name), nameKey(name.split('-')[0] ?? '')];
  if (findSpecies(stem) && LATER_FORM.test(whole.slice(stem.length))) return true;
  return LATER_SPECIES.map(nameKey).some((key) => key === whole || key === stem);
}

export function isLaterMove(name: string): boolean {
  const typed = nameKey(name);
  return typed.startsWith('hiddenpower') || LATER_MOVES.some((later) => nameKey(later) === typed);
}
