import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';

export interface SmallDisk {
  /** The disk's folder, as any process of the same user can reach it. */
  path: string;
  /** What to put before a command, for it to see the disk at the mount point itself. */
  enter: string[];
  fill: () => Promise<void>;
  free: () => Promise<unknown>;
  remove(): void;
}

/** Mounts a disk in memory over a folder. It is in a namespace of its own, which needs no root and ends with this process. */
export async function mountSmallDisk(
  folder: string,
  megabytes: number,
  user?: { uid: number; gid: number },
): Promise<SmallDisk> {
  const script = `mount -t tmpfs -o size=${megabytes}m tmpfs "$0" && echo && exec cat`;
  const holder = spawn('unshare', ['--map-root-user', '--mount', 'sh', '-c', script, folder], {
    ...user,
    cwd: '/',
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  await once(holder.stdout, 'readable');
  if (!holder.stdout.read()) throw new Error('A small disk needs user namespaces, which this machine does not allow.');

  const path = `/proc/${holder.pid}/root${folder}`;
  const run = (file: string, ...args: string[]) =>
    promisify(execFile)(file, args, { ...user, cwd: '/', env: { PATH: process.env.PATH } });
  return {
    path,
    enter: ['nsenter', `--target=${holder.pid}`, '--user', '--mount', '--preserve-credentials', `--wd=${folder}`],
    async fill() {
      await run('dd', 'if=/dev/zero', `of=${path}/filler`, 'bs=1M', `count=${megabytes + 1}`).catch((error: Error) => {
        if (!error.message.includes('No space left')) throw error;
      });
    },
    free: () => run('rm', `${path}/filler`),
    remove: () => void holder.stdin.end(),
  };
}
