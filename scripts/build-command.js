// Replaces the compiled `tallgrass` command with a bundle, as loading its modules one by one took a fifth of a start.
// The other compiled files stay, for the worker threads. Code that needs a file of the package finds it from
// `import.meta.resolve('tallgrass/package.json')`, which holds wherever the bundle puts that code.
import { readFile } from 'node:fs/promises';
import { relative, resolve, sep } from 'node:path';
import { build } from 'esbuild';

const root = resolve(import.meta.dirname, '..');

/** A worker task names its own file, which in the bundle must still be the compiled one. */
const keepFileUrls = {
  name: 'keep-file-urls',
  setup({ onLoad }) {
    onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const compiled = `dist/${relative(resolve(root, 'src'), path).replaceAll(sep, '/').replace(/ts$/, 'js')}`;
      const url = `new URL('${compiled}', import.meta.resolve('tallgrass/package.json')).href`;
      return { contents: (await readFile(path, 'utf8')).replaceAll('import.meta.url', url), loader: 'ts' };
    });
  },
};

await build({
  absWorkingDir: root,
  plugins: [keepFileUrls],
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
