import { readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { UsageError } from './failure.ts';
import { decodeText } from './text-file.ts';

const LARGEST_FILE = 64 * 1024;

/** The settings in a `.env` file, however an editor saved it. A missing file has none. */
export function readEnvFile(path: string): Record<string, string> {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return {};
    throw new UsageError(`Can't read ${path} (${code}). Make it a file that this user may read.`);
  }
  if (bytes.length > LARGEST_FILE) throw new UsageError(`${path} is over 64 KB. Start again from .env.example.`);
  return parse(
    decodeText(bytes)
      .split(/\r\n|\r|\n/)
      .map(tidyLine)
      .join('\n'),
  );
}

function tidyLine(line: string): string {
  const tidy = line
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/[“”„]/g, '"')
    .replace(/[‘’]/g, "'")
    .trim();
  // dotenv ends an unquoted value at any #, which cuts a password short. As in a shell, a comment needs a space before it.
  return tidy.replace(/^((?:export\s+)?\w+\s*=\s*)([^\s"'`#][^\s`]*#[^\s`]*)/, '$1`$2`');
}
