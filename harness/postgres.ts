import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';

export interface Cluster {
  url: string;
  /** For files that the server's own user must have. It is removed with the server. */
  folder: string;
  /** Stops without a checkpoint, as in a crash, and starts again. */
  crashAndRestart(): Promise<void>;
  remove(): Promise<void>;
}

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

/** Debian keeps the server's programs off the PATH. */
function program(name: string): string {
  const newest = existsSync(DEBIAN_VERSIONS) && readdirSync(DEBIAN_VERSIONS).sort((a, b) => Number(b) - Number(a))[0];
  return newest ? join(DEBIAN_VERSIONS, newest, 'bin', name) : name;
}

/** Whom to run a server as, if not this process's own user. */
export function serverUser(): { uid: number; gid: number } | undefined {
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'postgres']));
  return process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : undefined;
}

/** Postgres refuses to run as root. */
export async function unprivileged(...command: string[]): Promise<string> {
  const [file = '', ...args] = process.getuid?.() === 0 ? ['runuser', '-u', 'postgres', '--', ...command] : command;
  return (await promisify(execFile)(file, args, { cwd: '/' })).stdout.trim();
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Starts a throwaway Postgres server on loopback, with its default settings. */
export async function startCluster(): Promise<Cluster> {
  const folder = await unprivileged('mktemp', '-d', '/tmp/tallgrass-postgres.XXXXXX');
  const data = join(folder, 'data');
  const port = await freePort();
  const control = (...args: string[]): Promise<string> => unprivileged(program('pg_ctl'), '-D', data, '-w', ...args);
  const start = (): Promise<string> =>
    control('-l', join(folder, 'log'), '-o', `-h 127.0.0.1 -p ${port} -k ${folder}`, 'start');

  await unprivileged(
    program('initdb'),
    '-D',
    data,
    '-U',
    'postgres',
    '-A',
    'trust',
    '-E',
    'UTF8',
    '--no-locale',
    '--no-sync',
  );
  await start();
  return {
    url: `postgresql://postgres@127.0.0.1:${port}/postgres`,
    folder,
    async crashAndRestart() {
      await control('-m', 'immediate', 'stop');
      await start();
    },
    async remove() {
      await control('-m', 'immediate', 'stop');
      await unprivileged('rm', '-rf', folder);
    },
  };
}

export async function withClient<T>(url: string, work: (client: pg.Client) => Promise<T>): Promise<T> {
  const client = new pg.Client(url);
  await client.connect();
  return work(client).finally(() => client.end());
}

/** Makes an empty database on the server, and returns its URL. */
export async function createDatabase(serverUrl: string, name: string): Promise<string> {
  await withClient(serverUrl, (client) => client.query(`CREATE DATABASE ${name}`));
  return Object.assign(new URL(serverUrl), { pathname: name }).href;
}

/** Drops every database on the server whose name starts with `prefix`. */
export function dropDatabases(serverUrl: string, prefix: string): Promise<void> {
  return withClient(serverUrl, async (client) => {
    const { rows } = await client.query('SELECT datname FROM pg_database WHERE starts_with(datname, $1)', [prefix]);
    for (const { datname } of rows) await client.query(`DROP DATABASE ${datname} WITH (FORCE)`);
  });
}
