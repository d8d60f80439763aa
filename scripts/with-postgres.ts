// Runs a command with TEST_DATABASE_URL set: to what it is already, or else to a throwaway server.
import { spawnSync } from 'node:child_process';
import { startCluster } from '../harness/postgres.ts';

const [command = '', ...args] = process.argv.slice(2);
const cluster = process.env.TEST_DATABASE_URL ? undefined : await startCluster();
const { status } = spawnSync(command, args, {
  stdio: 'inherit',
  env: { ...process.env, ...(cluster && { TEST_DATABASE_URL: cluster.url }) },
});
await cluster?.remove();
process.exitCode = status ?? 1;
