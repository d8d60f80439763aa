// Bundles the playground's page with its libraries, so that it works offline and with no development dependency.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';

const root = resolve(import.meta.dirname, '..');
const outdir = join(root, 'dist/playground/page');

const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: ['main.ts', 'style.css', 'index.html'].map((file) => `src/playground/page/${file}`),
  outdir,
  loader: { '.html': 'copy' },
  bundle: true,
  format: 'esm',
  target: 'es2022',
  minify: true,
  metafile: true,
  logLevel: 'warning',
});

function licenceOf(folder) {
  const { name, license, author, homepage } = JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
  const file = readdirSync(join(root, folder)).find((each) => /^licen[cs]e/i.test(each));
  return `${name} (${license})\n\n${file ? readFileSync(join(root, folder, file), 'utf8') : `By ${author}. See ${homepage}`}`;
}

const bundled = Object.keys(metafile.inputs).flatMap(
  (path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
);
writeFileSync(join(outdir, 'LICENSES.txt'), [...new Set(bundled)].map(licenceOf).join('\n\n'));
