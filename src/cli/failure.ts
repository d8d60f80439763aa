/** A problem that whoever ran the command can mend. Its message is one line: the cause, then the fix. */
export class UsageError extends Error {}

export function reportFailure(error: unknown): never {
  const detail = error instanceof Error ? error.stack : String(error);
  process.stderr.write(`error: ${error instanceof UsageError ? error.message : detail}\n`);
  process.exit(1);
}
