/** Why a paste is refused. */
export interface PasteProblem {
  /** From 1, as an editor counts. */
  readonly line: number;
  /** The cause, then the fix. It may quote the paste, so escape it wherever Markdown is read. */
  readonly message: string;
}

/** What is wrong with one line, before its number is attached. */
export class Mistake {
  constructor(readonly message: string) {}
}

const MAX_QUOTE_LENGTH = 40;

export function cut(text: string, characters: number): string {
  return Array.from(text).slice(0, characters).join('');
}

export function quote(typed: string): string {
  const shown = cut(typed, MAX_QUOTE_LENGTH);
  return `"${shown}${shown === typed ? '' : '…'}"`;
}

export function describeProblem({ line, message }: PasteProblem): string {
  return `Line ${line}: ${message}`;
}
