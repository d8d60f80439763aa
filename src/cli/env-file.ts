import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { parse } from 'dotenv';
import { UsageError } from './failure.ts';
import { decodeText } from './text-file.ts';

const LARGEST_FILE = 64 * 1024;
const COMMENT = /^(#|;|\/\/)/;
const UNCLOSED_QUOTE = /^["“„'‘][^"“”'‘’]*$/;
const HOME_FOLDER = /^(~|\$HOME|\$\{HOME\})(?=[/\\]|$)/;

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

  const settings: Record<string, string> = {};
  for (const [index, typed] of decodeText(bytes)
    .split(/\r\n|\r|\n/)
    .entries()) {
    const line = typed.replace(/[\u200b\ufeff]/g, '').trim();
    if (line === '' || COMMENT.test(line)) continue;
    const [setting] = Object.entries(parse(quoteValue(line)));
    // Skipping it would lose a setting in silence. The line is not repeated, as it may be a secret.
    if (!setting || UNCLOSED_QUOTE.test(setting[1])) {
      throw new UsageError(
        `${path}, line ${index + 1}: write NAME=value on one line, with any quotes closed, or start the line with #.`,
      );
    }
    const [name, value] = setting;
    // A line added above the example's empty one must not be undone by it.
    if (value !== '' || !(name in settings)) settings[name] = value.replace(HOME_FOLDER, () => homedir());
  }
  return settings;
}

/**
 * dotenv ends an unquoted value at any #, which cuts a password short, and reads the \n of "C:\new" as a line break.
 * It leaves a value in backticks alone. As in a shell, a comment needs a space before it.
 */
function quoteValue(line: string): string {
  const [, name, value] = /^((?:export\s+)?\w+(?:\s*=|:\s))\s*(.*)$/.exec(line) ?? [];
  if (name === undefined || value === undefined || value.startsWith('`')) return line;
  const [, inDouble, inSingle] = /^(?:["“”„](.*?)["“”]|['‘’](.*?)['‘’])\s*(?:#.*)?$/.exec(value) ?? [];
  const text = inDouble ?? inSingle ?? value.replace(/(^|\s)#.*/, '').trim();
  return text.includes('`') ? line : `${name}\`${text}\``;
}
