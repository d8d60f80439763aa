// A lint rule that keeps imports pointing one way. docs/developing/architecture.md gives the reasons.
import { dirname, relative, resolve, sep } from 'node:path';

const ROOT = resolve(import.meta.dirname, '..');

/** Which other folders at the root each may import. */
const ROOT_MAY_IMPORT = {
  src: [],
  harness: ['src'],
  bench: ['harness', 'src'],
  scripts: ['harness', 'src'],
  test: ['harness', 'src'],
};

/** What each folder of `src` may import besides itself and `text`. `cli` wires the parts together and may import anything. */
const MAY_IMPORT = {
  discord: ['host/'],
  features: ['host/', 'engines/', 'store/'],
  host: ['store/', 'engines/rng.ts'],
  engines: [],
  store: [],
  playground: [],
  text: [],
};

const ENGINE_LIBRARIES = ['zod', 'fastest-levenshtein'];

const fromRoot = (path) => relative(ROOT, path).split(sep).join('/');
const fromSource = (path) => fromRoot(path).replace(/^src\//, '');

function rootProblem(importer, imported) {
  const [folder] = importer.split('/');
  const [target] = imported.split('/');
  if (!(folder in ROOT_MAY_IMPORT) || !(target in ROOT_MAY_IMPORT)) return undefined;
  if (folder === target || ROOT_MAY_IMPORT[folder].includes(target)) return undefined;
  // The tests of a script or a benchmark are in test/scripts or test/bench.
  if (importer.startsWith(`test/${target}/`)) return undefined;
  return `${folder}/ may not import ${target}/${folder === 'src' ? '' : ': move what they share to harness/'}`;
}

function packageProblem(folder, name) {
  if (name === 'discord.js' && folder !== 'discord') return 'only src/discord imports discord.js';
  if (/^(@pkmn\/|@smogon\/|pokemon-showdown)/.test(name))
    return `${name} is for scripts and tests, not for the running bot`;
  if (folder === 'engines' && !ENGINE_LIBRARIES.includes(name)) return `engines are pure and do not import ${name}`;
  return undefined;
}

function fileProblem(importer, imported) {
  const [folder, feature] = importer.split('/');
  const [targetFolder, targetFeature, ...rest] = imported.split('/');
  if (folder === 'features' && targetFolder === 'features') {
    const allowed = feature === targetFeature || rest.join('/') === 'index.ts';
    return allowed ? undefined : 'a feature imports another feature only through its index.ts';
  }
  if (targetFolder === 'text') return undefined;
  const prefixes = MAY_IMPORT[folder];
  if (!prefixes || folder === targetFolder || prefixes.some((prefix) => imported.startsWith(prefix))) return undefined;
  return `src/${folder} may not import src/${imported}`;
}

/** Why `file` may not import `specifier`, if it may not. */
export function importProblem(file, specifier) {
  const importer = fromRoot(file);
  const isSource = importer.startsWith('src/');
  if (specifier.startsWith('.')) {
    const target = resolve(dirname(file), specifier);
    return (
      rootProblem(importer, fromRoot(target)) ??
      (isSource ? fileProblem(fromSource(file), fromSource(target)) : undefined)
    );
  }
  if (specifier === 'vitest' && /^(harness|bench|scripts)\//.test(importer)) return 'only tests import vitest';
  return isSource ? packageProblem(importer.split('/')[1], specifier) : undefined;
}

const rule = {
  create(context) {
    const check = ({ source }) => {
      const message = typeof source?.value === 'string' && importProblem(context.filename, source.value);
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};

export default { meta: { name: 'tallgrass' }, rules: { 'import-direction': rule } };
