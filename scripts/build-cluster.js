// Makes the empty database that a first start unpacks. Made by the bot itself, it would take several seconds, and more
// memory than the bot otherwise needs.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { constants } from 'node:zlib';
import { PGlite } from '@electric-sql/pglite';
import { create } from 'tar';

const file = 'prisma/generated/empty-database.tar.br';
const cluster = mkdtempSync(join(tmpdir(), 'tallgrass-'));

const pglite = await PGlite.create(cluster, {
  initDbStartParams: ['--wal-segsize=1', '--set=shared_buffers=1MB'],
});
await pglite.close();
// The three databases of a new cluster are nearly alike, which only a wide window lets Brotli see.
const params = { [constants.BROTLI_PARAM_LGWIN]: 24, [constants.BROTLI_PARAM_QUALITY]: 9 };
mkdirSync(dirname(file), { recursive: true });
await create({ file, cwd: cluster, brotli: { params }, portable: true }, ['.']);
rmSync(cluster, { recursive: true });
