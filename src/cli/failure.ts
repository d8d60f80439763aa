/** A problem that whoever ran the command can mend. Its message is one line: the cause, then the fix. */
export class UsageError extends Error {}

export function reportFailure(error: unknown): never {
  const detail = error instanceof Error ? error.stack : String(error);
  process.stderr.write(`error: ${error instanceof UsageError ? oneLine(error.message) : detail}\n`);
  process.exit(1);
}

/** For a message that quotes what was typed, which may hold line breaks or a terminal's control codes. */
export function oneLine(message: string): string {
  return message.replace(/\p{Cc}+/gu, ' ').trim();
}
