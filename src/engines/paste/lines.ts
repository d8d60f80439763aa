import { findSpecies } from '../dex/index.ts';

export interface Line {
  readonly number: number;
  readonly text: string;
}

const LINE_END = /\r\n|[\n\r\u0085\u2028\u2029]/;
/** The zero-width joiner stays, because it holds a nickname's emoji together. */
const INVISIBLE = /(?!\u200d)[\p{Cc}\p{Cf}\p{Cs}]/gu;
/** A terminal's, which come along when its output is saved to a file. */
const COLOUR_CODE = /\p{Cc}\[[\d;]*[mK]/gu;
const OPENING_FENCE = /^(?:`{3,}|~{3,}) ?([\w-]*)$/;

/** A word after a fence names a language, unless the team starts right there. */
function withoutFences(text: string): string {
  const word = OPENING_FENCE.exec(text)?.[1];
  if (word !== undefined) return findSpecies(word) ? word : '';
  let end = text.length;
  while (text[end - 1] === '`') end--;
  return text
    .slice(0, end)
    .replace(/^`{3,}/, '')
    .trim();
}

/** The lines that say something, without the spacing and fences that editors and chat programs add. */
export function linesOf(paste: string): Line[] {
  return paste
    .split(LINE_END)
    .map((raw, index) => {
      const visible = raw
        .replaceAll('\t', ' ')
        .replace(COLOUR_CODE, '')
        .replace(INVISIBLE, '')
        .replace(/\s+/g, ' ')
        .trim();
      return { number: index + 1, text: withoutFences(visible.normalize()) };
    })
    .filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
}
