// Reads package-lock.json. Like build.js, it runs before any dependency is installed.
import { readFileSync } from 'node:fs';

export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** Where Node would find `name` from the package at `path`, by the lockfile's paths. */
function locate(packages, path, name) {
  const candidate = `${path && `${path}/`}node_modules/${name}`;
  if (candidate in packages) return candidate;
  return path ? locate(packages, path.replace(/\/?node_modules\/(@[^/]+\/)?[^/]+$/, ''), name) : undefined;
}

/** The lockfile's entries, by path, for these packages and all that they need. */
export function entriesFor(packages, names) {
  const found = {};
  const visit = (from, name) => {
    const path = locate(packages, from, name);
    if (!path || path in found) return;
    const entry = (found[path] = packages[path]);
    const peers = Object.keys(entry.peerDependencies ?? {}).filter(
      (peer) => !entry.peerDependenciesMeta?.[peer]?.optional,
    );
    for (const each of [...Object.keys({ ...entry.dependencies, ...entry.optionalDependencies }), ...peers])
      visit(path, each);
  };
  for (const name of names) visit('', name);
  return found;
}
