/** Reads text as editors save it: UTF-8 or UTF-16 in either byte order, with or without a byte-order mark, or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0))
    return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Node 20 takes this encoding for Latin-1 unless it is streaming, and so loses curly quotes and dashes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}
