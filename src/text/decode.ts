import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

/** Longer than any nickname, so UTF-16 has a zero byte by here. One that first comes later is damage. */
const OPENING = 64;

/**
 * Reads the three encodings that editors save. Only UTF-16 has zero bytes; iconv-lite finds its byte order.
 * We don't use chardet, because it garbled the nickname in 16 of 80 one-Pokémon pastes in Windows-1252 ("Niño" became
 * "Nińo"), and took 1.3 s of CPU over a 4 MB backup.
 */
export function decodeText(bytes: Buffer): string {
  return iconv.decode(bytes, bytes.subarray(0, OPENING).includes(0) ? 'utf16' : isUtf8(bytes) ? 'utf8' : 'windows1252');
}

/** How Rich Text, PDF and zipped office documents begin. */
const DOCUMENT = /^(\{\\rtf|%PDF-|PK\p{Cc})/u;
/** No text has these, and a picture or a program soon does, in whichever encoding it is read. */
const BINARY = /[\0\ufffe\uffff]/;

export function isPlainText(decoded: string): boolean {
  return !DOCUMENT.test(decoded) && !BINARY.test(decoded);
}
