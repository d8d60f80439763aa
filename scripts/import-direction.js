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
  features: ['libraries/', 'host/', 'engines/', 'store/'],
  libraries: ['host/', 'engines/', 'store/'],
  host: ['store/', 'engines/rng.ts'],
  engines: [],
  store: [],
  playground: [],
  text: [],
};

/** Which other groups of features each group may import. */
const GROUP_MAY_IMPORT = {
  server: ['games', 'member'],
  games: ['member'],
  member: [],
  reference: [],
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
  if (name === 'discord.js') return 'the whole of discord.js takes 15 MB, so import the part that you need';
  if (/^@discordjs\/(rest|ws)$/.test(name) && folder !== 'discord') return `only src/discord imports ${name}`;
  if (/^(@pkmn\/|@smogon\/|pokemon-showdown)/.test(name))
    return `${name} is for scripts and tests, not for the running bot`;
  if (folder === 'engines' && !ENGINE_LIBRARIES.includes(name)) return `engines are pure and do not import ${name}`;
  return undefined;
}

/** The folder of the feature or the library that a file is in, if it is in one. */
const moduleOf = (path) => /^(features\/[^/]+|libraries)\/[^/]+(?=\/)/.exec(path)?.[0];

function moduleProblem(importer, imported) {
  const target = moduleOf(imported);
  if (!target || !/^(features|libraries)\//.test(importer) || target === moduleOf(importer)) return undefined;
  if (imported !== `${target}/index.ts`) return `${target} is imported only through its index.ts`;
  const [group, targetGroup] = [importer, imported].map((path) => /^features\/([^/]+)\//.exec(path)?.[1]);
  if (!group || !targetGroup || group === targetGroup || GROUP_MAY_IMPORT[group].includes(targetGroup))
    return undefined;
  return `features/${group} may not import features/${targetGroup}`;
}

function fileProblem(importer, imported) {
  const [folder] = importer.split('/');
  const [targetFolder] = imported.split('/');
  if (targetFolder === 'text') return undefined;
  const prefixes = MAY_IMPORT[folder];
  if (!prefixes || folder === targetFolder || prefixes.some((prefix) => imported.startsWith(prefix)))
    return moduleProblem(importer, imported);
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
