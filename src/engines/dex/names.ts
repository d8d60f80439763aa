import { distance } from 'fastest-levenshtein';
import type { Move, Species } from './entries.ts';
import { LATER_MOVES, LATER_SPECIES } from './generated/later-names.ts';
import { MOVES } from './generated/moves.ts';
import { SPECIES } from './generated/species.ts';

/** Several times the longest name. Anything longer is no typo, and is not worth comparing. */
const MAX_TYPO_LENGTH = 64;

/** A name without its case, accents, spaces and punctuation. */
function nameKey(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('♀', 'f')
    .replaceAll('♂', 'm')
    .replaceAll(/[^\p{L}\p{N}]/gu, '');
}

/** Finds entries by what people type. */
class NameIndex<Entry extends { readonly name: string }> {
  private readonly byKey: Map<string, Entry>;

  /** `spellings` maps other spellings to an entry's own name. */
  constructor(entries: readonly Entry[], spellings: Readonly<Record<string, string>> = {}) {
    this.byKey = new Map(entries.map((entry) => [nameKey(entry.name), entry]));
    for (const [spelling, name] of Object.entries(spellings)) {
      const entry = this.find(name);
      if (entry) this.byKey.set(nameKey(spelling), entry);
    }
  }

  find(text: string): Entry | undefined {
    return this.byKey.get(nameKey(text));
  }

  /** The entry that was probably meant: within about one edit in three letters, or else starting with the text. */
  suggest(text: string): Entry | undefined {
    const typed = nameKey(text);
    if (typed === '' || typed.length > MAX_TYPO_LENGTH) return undefined;
    let nearest: Entry | undefined;
    let fewestEdits = Math.ceil(typed.length / 3) + 1;
    for (const [key, entry] of this.byKey) {
      const edits = distance(typed, key);
      if (edits < fewestEdits) [nearest, fewestEdits] = [entry, edits];
    }
    const completion = typed.length >= 3 ? this.matching((key) => key.startsWith(typed))[0] : undefined;
    return fewestEdits <= 1 ? nearest : (completion ?? nearest);
  }

  /** For autocomplete: names that start with the text, then names that contain it, or else a suggestion. */
  search(text: string, limit: number): Entry[] {
    const typed = nameKey(text);
    const found = new Set([
      ...this.matching((key) => key === typed),
      ...this.matching((key) => key.startsWith(typed)),
      ...this.matching((key) => key.includes(typed)),
    ]);
    const suggestion = found.size === 0 ? this.suggest(text) : undefined;
    return suggestion ? [suggestion] : [...found].slice(0, limit);
  }

  private matching(test: (key: string) => boolean): Entry[] {
    return [...this.byKey].filter(([key]) => test(key)).map(([, entry]) => entry);
  }
}

/** As many as one autocomplete list holds. */
const SEARCH_LIMIT = 25;
/** Showdown writes a later form after the species, as in Raichu-Alola and Charizard-Mega-X. */
const LATER_FORM = /^(mega[xy]?|alola|galar|hisui|paldea\w*|gmax)$/;

const speciesIndex = new NameIndex(SPECIES, {
  'Nidoran female': 'Nidoran♀',
  'Nidoran male': 'Nidoran♂',
  'Female Nidoran': 'Nidoran♀',
  'Male Nidoran': 'Nidoran♂',
  '♀ Nidoran': 'Nidoran♀',
  '♂ Nidoran': 'Nidoran♂',
  'Mew 2': 'Mewtwo',
  'Mew II': 'Mewtwo',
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

/** Made on first use, since only a mistake needs them. */
let laterKeys: { species: Set<string>; moves: Set<string> } | undefined;

function isLater(kind: 'species' | 'moves', key: string): boolean {
  laterKeys ??= { species: new Set(LATER_SPECIES.map(nameKey)), moves: new Set(LATER_MOVES.map(nameKey)) };
  return laterKeys[kind].has(key);
}

/** Whether this names a species, or a form of one, that came after Generation 1. */
export function isLaterSpecies(name: string): boolean {
  const [whole, stem] = [nameKey(name), nameKey(name.split('-')[0] ?? '')];
  if (findSpecies(stem) && LATER_FORM.test(whole.slice(stem.length))) return true;
  return isLater('species', whole) || isLater('species', stem);
}

export function isLaterMove(name: string): boolean {
  const typed = nameKey(name);
  return typed.startsWith('hiddenpower') || isLater('moves', typed);
}
