import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

/** Reads the three encodings that editors save. Only UTF-16 has zero bytes; iconv-lite finds its byte order. */
export function decodeText(bytes: Buffer): string {
  return iconv.decode(bytes, bytes.includes(0) ? 'utf16' : isUtf8(bytes) ? 'utf8' : 'windows1252');
}
