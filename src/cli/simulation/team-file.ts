import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import type { Team } from '../../engines/gen1/index.ts';
import { MAX_PASTE_BYTES, parsePaste } from '../../engines/paste/index.ts';
import { decodeText, isPlainText } from '../../text/decode.ts';
import { rethrowFileError, UsageError } from '../failure.ts';

export async function readTeamFile(path: string): Promise<Team> {
  // This stops one byte past the limit, so a huge file or an endless pipe is refused as quickly as any other.
  const bytes = await buffer(createReadStream(path, { end: MAX_PASTE_BYTES })).catch(rethrowFileError('read', path));
  if (bytes.length > MAX_PASTE_BYTES) {
    throw new UsageError(`"${path}" is over 64 KB, far more than a team. Give a file with one team's paste.`);
  }
  const text = decodeText(bytes);
  if (!isPlainText(text)) {
    throw new UsageError(`"${path}" is not plain text. Save the paste as a .txt file, in UTF-8 or UTF-16.`);
  }
  const paste = parsePaste(text);
  if (paste.ok) return paste.team;
  const [{ line, message }] = paste.problems;
  throw new UsageError(`${path}, line ${line}: ${message}`);
}
