// What providers put around a Postgres server: a pooler, and TLS with an authority of their own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Cluster, freePort, serverUser, unprivileged, withClient } from './postgres.ts';

export interface Pooler {
  /** The same database and user, through the pooler. */
  url: string;
  stop(): Promise<void>;
}

/** Starts PgBouncer on loopback in front of one database. It deals its few connections out in turn, to show any state left on one. */
export async function startPooler({ folder }: Cluster, databaseUrl: string, mode = 'transaction'): Promise<Pooler> {
  const url = new URL(databaseUrl);
  const port = await freePort();
  const [config, users] = [join(folder, `pgbouncer-${port}.ini`), join(folder, `users-${port}.txt`)];
  await writeFile(users, `"${url.username}" ""\n`);
  await writeFile(
    config,
    `[databases]
${url.pathname.slice(1)} = host=127.0.0.1 port=${url.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = trust
auth_file = ${users}
pool_mode = ${mode}
default_pool_size = 3
min_pool_size = 3
server_round_robin = 1
`,
  );
  const pooler = spawn('pgbouncer', [config], {
    ...serverUser(),
    cwd: '/',
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const closed = once(pooler, 'close');
  await new Promise((resolve, reject) => {
    let log = '';
    pooler.stderr.on('data', (chunk) => (log += chunk).includes('process up') && resolve(undefined));
    closed.then(() => reject(new Error(`PgBouncer did not start:\n${log}`)), reject);
  });
  return {
    url: Object.assign(url, { port }).href,
    async stop() {
      pooler.kill('SIGKILL');
      await closed;
    },
  };
}

/** Gives the server a certificate for `localhost` from a new authority, and returns the file of the authority's own. */
export async function turnOnTls({ folder, url }: Cluster): Promise<string> {
  const [authority, server] = [join(folder, 'authority'), join(folder, 'server')];
  const makeCertificate = (path: string, name: string, ...extra: string[]): Promise<string> => {
    const options = 'req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1'.split(' ');
    const files = ['-keyout', `${path}.key`, '-out', `${path}.crt`];
    return unprivileged('openssl', ...options, '-subj', `/CN=${name}`, ...files, ...extra);
  };
  await makeCertificate(authority, 'Test authority');
  const signing = ['-CA', `${authority}.crt`, '-CAkey', `${authority}.key`];
  await makeCertificate(server, 'localhost', ...signing, '-addext', 'subjectAltName=DNS:localhost');

  await withClient(url, async (client) => {
    await client.query(`ALTER SYSTEM SET ssl_cert_file = '${server}.crt'`);
    await client.query(`ALTER SYSTEM SET ssl_key_file = '${server}.key'`);
    await client.query('ALTER SYSTEM SET ssl = on');
    await client.query('SELECT pg_reload_conf()');
    while ((await client.query('SHOW ssl')).rows[0].ssl !== 'on') await client.query('SELECT pg_sleep(0.02)');
  });
  return `${authority}.crt`;
}
