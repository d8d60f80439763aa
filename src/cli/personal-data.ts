import { createInterface } from 'node:readline/promises';
import { type DataRequest, StoreSetupError } from '../store/store.ts';
import { makeRequest } from './data-requests.ts';
import { printWarning, UsageError } from './failure.ts';
import { loadSettings } from './settings.ts';

const LOSSES = {
  'erase-member': "This deletes the member's ratings, records, teams, Pokémon, Journey and Plants, on every server.",
  'erase-server':
    "This deletes the server's settings, bans, battles, ratings, leaderboards, cups and daily battles. Its members keep their own teams, Pokémon and progress.",
};

/** Makes the request, whether or not the bot is running, and prints the answer. */
export async function printAnswer(request: DataRequest): Promise<void> {
  const location = { ...loadSettings(), warn: printWarning };
  try {
    for await (const piece of makeRequest(location, request)) process.stdout.write(piece);
  } catch (error) {
    const { message } = error as Error;
    throw new UsageError(
      error instanceof StoreSetupError ? message : `That failed: ${message}. Run tallgrass doctor, and then try again.`,
    );
  }
}

export async function confirmErasure(action: keyof typeof LOSSES): Promise<void> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal
    .question(`${LOSSES[action]} Restoring a backup will not undo it.\nType yes to go on: `)
    // Ctrl+C and Ctrl+D reject the question.
    .catch(() => '')
    .finally(() => terminal.close());
  if (!/^y(es)?$/i.test(answer.trim())) throw new UsageError('Nothing was erased.');
}
