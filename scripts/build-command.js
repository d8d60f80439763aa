// Replaces the compiled `tallgrass` command with a bundle, which takes about a seventh less CPU time to start.
// The other compiled files stay, for the worker threads. Code that needs a file of the package finds it from
// `import.meta.resolve('tallgrass/package.json')`, which holds wherever the bundle puts that code.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

const MAIN = join('src', 'cli', 'main.ts');

// A thread looks for a task among the exports of the file that the task's `import.meta.url` names. When the task's
// source is an entry point, the bundler exports it from whichever part holds it.
const taskFiles = readdirSync('src', { recursive: true })
  .map((file) => join('src', file))
  .filter((file) => file !== MAIN && file.endsWith('.ts') && readFileSync(file, 'utf8').includes('import.meta.url'));

await build({
  entryPoints: [
    { in: MAIN, out: 'main' },
    ...taskFiles.map((file, index) => ({ in: file, out: `parts/task-${index}` })),
  ],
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
