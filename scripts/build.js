// Takes a checkout from any state to a runnable dist/, doing only the steps whose inputs have changed.
// It is plain JavaScript with no dependencies, because on a fresh clone it runs before any are installed.
// With --types it stops once the source can be type-checked. With --oracle it also installs Pokémon Showdown.
// With --lean it installs only what building and running need.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { entriesFor, readJson } from './lockfile.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

/** No dependency needs its install script, and Prisma's would try to download an engine that we never run. */
const NPM_OPTIONS = '--no-audit --no-fund --include=dev --ignore-scripts --global=false --loglevel=error';
const BUILD_TOOLS = ['esbuild', 'prisma', 'typescript'];

function fail(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}

/** Whatever a step prints goes to standard error, which leaves standard output to the command that follows. */
function run(command, args, options) {
  const { status } = spawnSync(command, args, { stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) fail(`"${[command, ...args].join(' ')}" failed; its own message is above.`);
}

function runBin(packageName, name, args, env) {
  const folder = join('node_modules', packageName);
  const script = join(folder, readJson(join(folder, 'package.json')).bin[name]);
  run(process.execPath, [script, ...args], { env: { ...process.env, ...env } });
}

/** The range is Prisma's. */
function checkNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major >= 24 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  fail(
    `Tallgrass needs Node 20.19+, 22.12+ or 24+, and this is ${process.versions.node}. Install the current LTS release from https://nodejs.org.`,
  );
}

function install() {
  const lock = readJson('package-lock.json');
  const { dependencies, devDependencies } = lock.packages[''];
  const all = { ...devDependencies, ...dependencies };
  const names = isLean ? [...Object.keys(dependencies), ...BUILD_TOOLS, ...pageLibraries()] : Object.keys(all);
  const entries = entriesFor(lock.packages, names);
  const isCurrent = ([path, { version }]) =>
    existsSync(`${path}/package.json`) && readJson(`${path}/package.json`).version === version;
  if (Object.entries(entries).every((entry) => entry[1].optional || isCurrent(entry))) return;

  console.error('Installing dependencies…');
  // A lean install would take a developer's tools away.
  if (isLean && !existsSync('node_modules/vitest')) {
    installOnly({ dependencies: Object.fromEntries(names.map((name) => [name, all[name]])) }, entries, lock);
  } else run(`npm install --no-save ${NPM_OPTIONS}`, [], { shell: true });
}

/** The packages that are bundled into the playground's page. */
function pageLibraries() {
  const source = filesIn('src/playground/page').map((file) => readFileSync(file, 'utf8'));
  return [...source.join('\n').matchAll(/(?:from|import) '((?:@[\w.-]+\/)?\w[\w.-]*)/g)].map(([, name]) => name);
}

/** npm installs all of a lockfile's development packages or none, so it is given a smaller one, in a folder apart. */
function installOnly(manifest, entries, { lockfileVersion }) {
  const folder = '.install';
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  writeFileSync(
    join(folder, 'package-lock.json'),
    JSON.stringify({ lockfileVersion, packages: { '': manifest, ...entries } }),
  );
  // Left to itself, npm's heap grows to several times what it uses.
  const env = {
    ...process.env,
    NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --max-old-space-size=192 --max-semi-space-size=2`,
  };
  // Each download under way holds buffers outside that heap.
  run(`npm ci --maxsockets=3 ${NPM_OPTIONS}`, [], { cwd: folder, shell: true, env });
  rmSync('node_modules', { recursive: true, force: true });
  renameSync(join(folder, 'node_modules'), 'node_modules');
  rmSync(folder, { recursive: true });
}

function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesIn(join(path, name)));
}

/** Remakes the `output` folder unless it was made from exactly these inputs. */
function make(output, inputs, announcement, work) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  const digest = hash.digest('hex');
  const stamp = join(output, '.inputs');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;

  console.error(announcement);
  rmSync(output, { recursive: true, force: true });
  work();
  writeFileSync(stamp, digest);
}

function installOracle() {
  const folder = 'harness/showdown';
  make(`${folder}/node_modules`, [`${folder}/package-lock.json`], 'Installing the test oracle…', () =>
    run('npm ci --omit=optional --ignore-scripts --no-audit --no-fund --loglevel=error', [], {
      cwd: folder,
      shell: true,
    }),
  );
}

checkNode();
const isLean = process.argv.includes('--lean');
install();
if (process.argv.includes('--oracle')) installOracle();
make('src/store/generated', ['prisma/schema', 'package-lock.json'], 'Generating the database client…', () => {
  // Prisma insists that its schema engine exists, though `generate` never runs it. Any file will do.
  runBin('prisma', 'prisma', ['generate', '--no-hints'], {
    PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
    CHECKPOINT_DISABLE: '1',
  });
});
if (!process.argv.includes('--types')) {
  make('dist', ['src', 'scripts', 'tsconfig.json', 'package-lock.json'], 'Building…', () => {
    // Types are checked by `npm run typecheck`. Skipping that here lets a small host build.
    runBin('typescript', 'tsc', ['--noCheck'], isLean ? { GOMEMLIMIT: '250MiB' } : {});
    run(process.execPath, ['scripts/build-command.js']);
    run(process.execPath, ['scripts/build-page.js']);
    chmodSync('dist/cli/main.js', 0o755);
  });
}
