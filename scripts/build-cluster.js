// Makes the empty database that a first start unpacks. It is committed, because making it takes more memory than a small
// host has. Run this again after changing the version of PGlite: node scripts/build-cluster.js
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { constants } from 'node:zlib';
import { PGlite } from '@electric-sql/pglite';
import { create } from 'tar';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const file = `prisma/empty-pglite-${dependencies['@electric-sql/pglite']}.tar.br`;
const cluster = mkdtempSync(join(tmpdir(), 'tallgrass-'));

const pglite = await PGlite.create(cluster, {
  initDbStartParams: ['--wal-segsize=1', '--set=shared_buffers=1MB'],
});
await pglite.close();
// The three databases of a new cluster are nearly alike, which only a wide window lets Brotli see.
const params = { [constants.BROTLI_PARAM_LGWIN]: 24, [constants.BROTLI_PARAM_QUALITY]: 9 };
await create({ file, cwd: cluster, brotli: { params }, portable: true }, ['.']);
rmSync(cluster, { recursive: true });
