// Replaces the compiled `tallgrass` command with a bundle, as loading its modules one by one took a fifth of a start.
// The other compiled files stay, for the worker threads. Code that needs a file of the package finds it from
// `import.meta.resolve('tallgrass/package.json')`, which holds wherever the bundle puts that code.
import { resolve } from 'node:path';
import { build } from 'esbuild';

await build({
  absWorkingDir: resolve(import.meta.dirname, '..'),
  entryPoints: ['src/cli/main.ts'],
  outdir: 'dist/cli',
  chunkNames: 'parts/[name]-[hash]',
  bundle: true,
  splitting: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20.19',
  logLevel: 'warning',
});
