import { createHash, randomBytes, randomInt } from 'node:crypto';
import { once } from 'node:events';
import { chmod, readdir, realpath, rm, symlink } from 'node:fs/promises';
import { connect, createServer, type Server, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/**
 * The lock is a listening socket in the folder. The kernel closes it when its process dies, however it dies, and it
 * answers across containers that share the folder, where a process id would mean nothing.
 */
export interface FolderLock {
  /** Passes on connections to the socket, which only this process's user can make. Without a listener, they are closed. */
  onConnection(listener: (socket: Socket) => void): void;
  release(): Promise<void>;
}

const SOCKET_NAME = /^lock-[0-9a-f]+\.sock$/;
const ATTEMPTS = 4;
/** A socket's path holds about 100 bytes, its name included. */
const LONGEST_FOLDER = 80;

/** Locks the folder, or returns nothing if another process holds the lock. */
export async function lockFolder(folder: string): Promise<FolderLock | undefined> {
  const path = await realpath(folder);
  if (process.platform === 'win32') return lockWithPipe(path);

  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const lock = await withShortPath(path, (shortPath) => lockWithSocket(path, shortPath));
    if (lock) return lock;
    // Two processes that start together see each other and both give up, so each retries after a random wait.
    await sleep(randomInt(10, 100));
  }
  return undefined;
}

/** Connects to the process that holds the lock, if there is one. */
export async function connectToLockHolder(folder: string): Promise<Socket | undefined> {
  const path = await realpath(folder);
  if (process.platform === 'win32') return tryConnect(pipeFor(path));
  for (const name of await socketsIn(path)) {
    const socket = await withShortPath(path, (shortPath) => tryConnect(join(shortPath, name)));
    if (socket) return socket;
  }
  return undefined;
}

/** Listens first and looks for other sockets second, so that of two racing processes at least one sees the other. */
async function lockWithSocket(folder: string, shortPath: string): Promise<FolderLock | undefined> {
  const ownName = `lock-${randomBytes(4).toString('hex')}.sock`;
  const server = await listen(join(shortPath, ownName));
  const release = async (): Promise<void> => {
    server.close();
    await rm(join(folder, ownName), { force: true });
  };

  for (const name of await socketsIn(folder)) {
    if (name === ownName) continue;
    if (await isListening(join(shortPath, name))) return release().then(() => undefined);
    await rm(join(folder, name), { force: true });
  }
  await chmod(join(folder, ownName), 0o600);
  return lockOn(server, release);
}

async function lockWithPipe(folder: string): Promise<FolderLock | undefined> {
  const pipe = pipeFor(folder);
  if (await isListening(pipe)) return undefined;
  const server = await listen(pipe);
  return lockOn(server, async () => void server.close());
}

function lockOn(server: Server, release: () => Promise<void>): FolderLock {
  return {
    release,
    onConnection: (listener) => void server.removeAllListeners('connection').on('connection', listener),
  };
}

async function socketsIn(folder: string): Promise<string[]> {
  return (await readdir(folder)).filter((name) => SOCKET_NAME.test(name));
}

function pipeFor(folder: string): string {
  return `\\\\.\\pipe\\tallgrass-${createHash('sha256').update(folder.toLowerCase()).digest('hex')}`;
}

async function listen(path: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(path), 'listening');
  return server;
}

async function tryConnect(path: string): Promise<Socket | undefined> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    return socket;
  } catch (error) {
    if (['ECONNREFUSED', 'ENOENT'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}

function isListening(path: string): Promise<boolean> {
  // Any other failure, such as another user's socket, may hide a live process.
  return tryConnect(path).then(
    (socket) => Boolean(socket?.destroy()),
    () => true,
  );
}

async function withShortPath<T>(folder: string, work: (shortPath: string) => Promise<T>): Promise<T> {
  if (Buffer.byteLength(folder) <= LONGEST_FOLDER) return work(folder);
  const link = join(tmpdir(), `tallgrass-${randomBytes(6).toString('hex')}`);
  await symlink(folder, link);
  try {
    return await work(link);
  } finally {
    await rm(link, { force: true });
  }
}
