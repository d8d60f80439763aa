// Compares the migrations with the Prisma schema.
//   npm run migration:check       fails if they differ
//   npm run migration -- NAME     writes the difference as the next migration
// It uses Prisma's WebAssembly schema engine, because the CLI's own has to be downloaded.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import * as engine from '@prisma/schema-engine-wasm/schema_engine_bg';
import { PrismaPGlite } from 'pglite-prisma-adapter';
import { shippedMigrations } from '../src/store/migrations.ts';

function startEngine(): void {
  const wasm = readFileSync(new URL('schema_engine_bg.wasm', import.meta.resolve('@prisma/schema-engine-wasm')));
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(wasm), { './schema_engine_bg.js': engine });
  engine.__wbg_set_wasm(exports);
  exports.__wbindgen_start();
}

async function missingSql(): Promise<string | undefined> {
  const pglite = await PGlite.create();
  for (const { sql } of shippedMigrations()) await pglite.exec(sql);

  const files = readdirSync('prisma/schema').map((path) => ({
    path,
    content: readFileSync(`prisma/schema/${path}`, 'utf8'),
  }));
  startEngine();
  const schemaEngine = await engine.SchemaEngine.new(
    { datamodels: files.map(({ path, content }) => [path, content]) },
    () => {},
    bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(pglite)),
  );
  const { exitCode, stdout } = await schemaEngine.diff({
    from: { tag: 'schemaDatasource', files, configDir: 'prisma' },
    to: { tag: 'schemaDatamodel', files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  await pglite.close();
  return exitCode === 0 ? undefined : stdout;
}

const name = process.argv[2];
const sql = await missingSql();
if (sql === undefined) {
  console.log('The migrations match the schema.');
} else if (name) {
  const folder = `prisma/migrations/${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}_${name}`;
  mkdirSync(folder);
  writeFileSync(`${folder}/migration.sql`, `${sql.trimEnd()}\n`);
  console.log(`Wrote ${folder}/migration.sql`);
} else {
  console.error(`The schema has changes that no migration makes. Run "npm run migration -- NAME".\n\n${sql}`);
  process.exitCode = 1;
}
