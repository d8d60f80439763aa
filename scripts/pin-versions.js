// npm ignores every kind of lockfile inside a tarball. So while one is packed, package.json lists each package that the
// bot runs on at the lockfile's version. With --undo, it puts the real package.json back.
import { copyFileSync, existsSync, renameSync, writeFileSync } from 'node:fs';
import { entriesFor, readJson } from './lockfile.js';

const ORIGINAL = 'package.unpinned.json';

function pin() {
  const manifest = readJson('package.json');
  const entries = entriesFor(readJson('package-lock.json').packages, Object.keys(manifest.dependencies));
  const [dependencies, optionalDependencies, bundled] = [{}, {}, new Set()];
  for (const [path, { version, optional }] of Object.entries(entries)) {
    const [name, nested] = path.slice('node_modules/'.length).split('/node_modules/');
    // A second version of a package can't be listed, so the package that needs it travels in the tarball.
    if (nested) bundled.add(name);
    else (optional ? optionalDependencies : dependencies)[name] = version;
  }
  const pinned = { ...manifest, dependencies, optionalDependencies, bundleDependencies: [...bundled] };
  copyFileSync('package.json', ORIGINAL);
  writeFileSync('package.json', `${JSON.stringify({ ...pinned, devDependencies: undefined }, null, 2)}\n`);
}

// Before pinning too, in case the last pack failed.
if (existsSync(ORIGINAL)) renameSync(ORIGINAL, 'package.json');
if (!process.argv.includes('--undo')) pin();
