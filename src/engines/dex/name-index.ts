import { distance } from 'fastest-levenshtein';

/** Several times the longest name. Anything longer is no typo, and is not worth comparing. */
const LONGEST_TYPO = 64;

/** A name without its case, accents, spaces and punctuation. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('♀', 'f')
    .replaceAll('♂', 'm')
    .replaceAll(/[^\p{L}\p{N}]/gu, '');
}

/** Finds entries by what people type. */
export class NameIndex<Entry extends { readonly name: string }> {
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

  /** The entry that was probably meant: one within about a slip in three letters, or else one that starts so. */
  suggest(text: string): Entry | undefined {
    const typed = nameKey(text);
    if (typed === '' || typed.length > LONGEST_TYPO) return undefined;
    let nearest: Entry | undefined;
    let fewestSlips = Math.ceil(typed.length / 3) + 1;
    for (const [key, entry] of this.byKey) {
      const slips = distance(typed, key);
      if (slips < fewestSlips) [nearest, fewestSlips] = [entry, slips];
    }
    const completion = typed.length >= 3 ? this.matching((key) => key.startsWith(typed))[0] : undefined;
    return fewestSlips <= 1 ? nearest : (completion ?? nearest);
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
