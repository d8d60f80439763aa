import { once } from 'node:events';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { writeBackup } from './backup/write.ts';
import { dialHolder } from './folder-lock.ts';
import { statusOf } from './status.ts';
import { type Store, StoreSetupError } from './store.ts';

/** What the process that has the embedded database does for another, over the folder's lock. Both only read. */
type Errand = '/backup' | '/status';

/** A visitor that stops reading would keep its snapshot open for ever. */
const IDLE_MS = 5 * 60_000;

/** Answers visitors to the lock, who wait if the database is still opening. */
export function receiveVisits(opening: Promise<Store>): (socket: Socket) => void {
  const http = createServer(({ url }, response) => {
    answer(opening, url, response).catch((error: Error) => {
      if (response.headersSent) response.destroy();
      else response.writeHead(500).end(error.message);
    });
  }).setTimeout(IDLE_MS);
  return (socket) => http.emit('connection', socket);
}

async function answer(opening: Promise<Store>, errand: string | undefined, response: ServerResponse): Promise<void> {
  const store = await opening;
  if (errand === '/backup') await writeBackup(store, (bytes) => pipeline(bytes, response));
  else if (errand === '/status') response.end(JSON.stringify(await statusOf(store)));
  else throw new Error('The running bot is of another release. Restart it first.');
}

/** Asks the process that has `dataDir`. Returns nothing if none has. */
export async function visit(dataDir: string, errand: Errand): Promise<IncomingMessage | undefined> {
  const socket = await dialHolder(dataDir).catch(({ code }: NodeJS.ErrnoException) => {
    if (code === 'ENOENT') return undefined;
    throw new StoreSetupError(`Can't look into ${dataDir} (${code}). Run this as the user that runs the bot.`);
  });
  if (!socket) return undefined;

  const asking = request({ path: errand, createConnection: () => socket, timeout: IDLE_MS }).end();
  asking.on('timeout', () => asking.destroy());
  const [response] = (await once(asking, 'response').catch(() => {
    throw new StoreSetupError(`The Tallgrass process that has ${dataDir} did not answer. Try again in a moment.`);
  })) as [IncomingMessage];
  if (response.statusCode !== 200) throw new StoreSetupError(await text(response));
  return response;
}
