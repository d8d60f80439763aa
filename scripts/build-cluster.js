// Makes the empty database that a first start unpacks. Making it at run time would take seconds and most of a small host's memory.
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { create } from 'tar';

const [output] = process.argv.slice(2);
const cluster = join(output, 'cluster');

mkdirSync(output, { recursive: true });
const pglite = await PGlite.create(cluster, {
  initDbStartParams: ['--wal-segsize=1', '--set=shared_buffers=1MB'],
});
await pglite.close();
await create({ file: join(output, 'empty-cluster.tgz'), cwd: cluster, gzip: true, portable: true }, ['.']);
rmSync(cluster, { recursive: true });
