// A lint rule that keeps imports pointing one way. docs/architecture.md gives the reasons.
import { dirname, relative, resolve, sep } from 'node:path';

const SOURCE = resolve(import.meta.dirname, '../src');

/** What each top-level folder may import besides itself and `text`. `cli` wires the parts together and may import anything. */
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

const fromSource = (path) => relative(SOURCE, path).split(sep).join('/');

function packageProblem(folder, name) {
  if (name === 'discord.js' && folder !== 'discord') return 'only src/discord imports discord.js';
  if (/^@(pkmn|smogon)\//.test(name)) return `${name} is for scripts and tests, not for the running bot`;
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
  const importer = fromSource(file);
  if (importer.startsWith('..')) return undefined;
  return specifier.startsWith('.')
    ? fileProblem(importer, fromSource(resolve(dirname(file), specifier)))
    : packageProblem(importer.split('/')[0], specifier);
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
