import { open } from 'node:fs/promises';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';

const GZIP_MAGIC = 0x1f8b;
/** Thousands of times a real row, and reached at once by a file that has no lines. */
const LONGEST_LINE = 16 * 1024 * 1024;

/** A file's lines, a batch at a time. Browsers and archivers unzip files unasked, so it need not be gzipped. */
export async function* linesIn(path: string): AsyncIterable<string[]> {
  const file = await open(path);
  try {
    const { buffer: start } = await file.read(Buffer.alloc(2), 0, 2, 0);
    let bytes: Readable = file.createReadStream({ start: 0, autoClose: false });
    if (start.readUInt16BE() === GZIP_MAGIC) bytes = pipeline(bytes, createGunzip({ chunkSize: 256 * 1024 }), () => {});

    const decoder = new TextDecoder();
    let unfinished = '';
    for await (const chunk of bytes) {
      const lines = (unfinished + decoder.decode(chunk as Buffer, { stream: true })).split(/\r?\n/);
      unfinished = lines.pop() ?? '';
      if (unfinished.length > LONGEST_LINE) throw new RangeError('a line is over 16 MB');
      yield lines.filter(Boolean);
    }
    if (unfinished) yield [unfinished];
  } finally {
    await file.close();
  }
}
