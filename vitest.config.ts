import { dirname, join, relative, resolve } from 'node:path';
import { defineConfig, type Plugin } from 'vitest/config';

const SOURCE = resolve('src');
/** The playground's page is built only as a bundle. */
const PAGE = resolve('src/playground/page');

/** Vitest turns every use of an import into a call, which makes an engine several times slower. So tests run the built code. */
const builtCode: Plugin = {
  name: 'built-code',
  enforce: 'pre',
  resolveId(specifier, importer = '') {
    const path = specifier.startsWith('.') ? resolve(dirname(importer), specifier) : '';
    if (!path.startsWith(SOURCE) || path.startsWith(PAGE)) return null;
    return join(resolve('dist'), relative(SOURCE, path)).replace(/\.ts$/, '.js');
  },
};

export default defineConfig({
  plugins: [builtCode],
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/global-setup.ts',
    server: { deps: { external: [/\/dist\//] } },
    // Test files share their worker's modules, and with them one database, which is emptied for each test.
    isolate: false,
    // One more than two cores, since many tests wait for a process or a timer.
    maxWorkers: 3,
    // As in `src/cli/v8-flags.ts`: recompiling Postgres costs more than it saves.
    execArgv: ['--no-wasm-dynamic-tiering', '--no-wasm-tier-up'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The default of one second would make every poll a test of the machine's speed.
    expect: { poll: { timeout: 60_000 } },
    // Far from UTC, so that any timestamp that passes through local time comes out wrong.
    env: { TZ: 'Pacific/Auckland' },
  },
});
