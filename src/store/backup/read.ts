import { createHash } from 'node:crypto';
import { open } from 'node:fs/promises';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { z } from 'zod';
import { StoreSetupError } from '../store.ts';
import { FORMAT, Header, Heading, type Part, Sequence, Trailer } from './format.ts';

export interface BackupSummary extends Header {
  rows: number;
}

const Marker = z.union([Heading, Sequence, Trailer]);

/** Reads a backup to its end, and throws unless every line is as it was written. */
export async function checkBackup(path: string): Promise<BackupSummary> {
  let header: Header | undefined;
  let rows = 0;
  for await (const part of readBackup(path)) {
    if ('tallgrassBackup' in part) header = part;
    if ('rows' in part) rows += part.rows.length;
  }
  if (!header) throw notABackup(path);
  return { ...header, rows };
}

/** A backup's parts, in order. The checksum is verified only after the last, so read to the end before trusting any. */
export async function* readBackup(path: string): AsyncIterable<Part> {
  const hash = createHash('sha256');
  let stage: 'header' | 'body' | 'end' = 'header';
  try {
    for await (const lines of linesIn(path)) {
      let rows: string[] = [];
      for (const line of lines) {
        if (stage === 'end') throw new Error('something follows its last line');
        if (stage === 'header') {
          yield parseHeader(path, line);
          stage = 'body';
        } else if (line.startsWith('[')) rows.push(line);
        else {
          if (rows.length > 0) yield { rows };
          rows = [];
          const marker = parseMarker(line);
          if (!('sha256' in marker)) yield marker;
          else if (marker.sha256 === hash.copy().digest('hex')) stage = 'end';
          else throw new Error('its checksum is wrong');
        }
        hash.update(`${line}\n`);
      }
      if (rows.length > 0) yield { rows };
    }
    if (stage === 'header') throw notABackup(path);
    if (stage === 'body') throw new Error('it is cut short');
  } catch (error) {
    throw readError(path, error as NodeJS.ErrnoException);
  }
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function parseHeader(path: string, line: string): Header {
  const value = parseJson(line);
  if (z.object({ tallgrassBackup: z.number().gt(FORMAT) }).safeParse(value).success) {
    throw new StoreSetupError(`${path} is in the format of a newer Tallgrass. Upgrade Tallgrass.`);
  }
  const { data } = Header.safeParse(value);
  if (!data) throw notABackup(path);
  return data;
}

function parseMarker(line: string): z.infer<typeof Marker> {
  const { data } = Marker.safeParse(parseJson(line));
  if (!data) throw new Error('a line is garbled');
  return data;
}

function notABackup(path: string): StoreSetupError {
  return new StoreSetupError(`${path} is not a Tallgrass backup. Give a file that tallgrass backup made.`);
}

function readError(path: string, cause: NodeJS.ErrnoException): Error {
  if (cause instanceof StoreSetupError) return cause;
  if (cause.syscall)
    return new StoreSetupError(
      `Can't read ${path} (${cause.code}). Give the path of a backup file that this user may read.`,
    );
  const fault = cause.code === 'Z_BUF_ERROR' ? 'it is cut short' : cause.message;
  return new StoreSetupError(`${path} is damaged: ${fault}. Copy it again, or use another backup.`, { cause });
}

/** Whether the file starts as a backup does. */
export async function looksLikeBackup(path: string): Promise<boolean> {
  const parts = readBackup(path)[Symbol.asyncIterator]();
  return parts
    .next()
    .then(
      () => true,
      () => false,
    )
    .finally(() => parts.return?.());
}

const GZIP_MAGIC = 0x1f8b;
/** Far longer than any real row. It keeps a file with no line breaks from filling the memory. */
const LONGEST_LINE = 16 * 1024 * 1024;
/** This is enough for a header that lists thousands of migrations. */
const LONGEST_HEADER = 1024 * 1024;
/** A restore sends one statement for each chunk. Larger chunks take more memory, since V8 is slow to free long strings. */
const CHUNK_BYTES = 64 * 1024;

/** A file's lines, a batch at a time. Browsers and archivers unzip files unasked, so it need not be gzipped. */
async function* linesIn(path: string): AsyncIterable<string[]> {
  const file = await open(path);
  try {
    const { buffer: start } = await file.read(Buffer.alloc(2), 0, 2, 0);
    let bytes: Readable = file.createReadStream({ start: 0, autoClose: false });
    if (start.readUInt16BE() === GZIP_MAGIC)
      bytes = pipeline(bytes, createGunzip({ chunkSize: CHUNK_BYTES }), () => {});

    const decoder = new TextDecoder();
    let unfinished = '';
    let longest = LONGEST_HEADER;
    for await (const chunk of bytes) {
      // Only the new text is searched, or a long line would be searched again for each chunk of it.
      const lines = decoder.decode(chunk as Buffer, { stream: true }).split('\n');
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? '';
      if (lines.length > 0) longest = LONGEST_LINE;
      if (unfinished.length > longest) {
        throw longest === LONGEST_HEADER ? notABackup(path) : new RangeError('a line is over 16 MB');
      }
      yield lines.map((line) => (line.endsWith('\r') ? line.slice(0, -1) : line)).filter(Boolean);
    }
    if (unfinished) yield [unfinished];
  } finally {
    await file.close();
  }
}
