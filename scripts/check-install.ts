// Installs the package outside the checkout, from its tarball and from a git URL, and plays a battle on each.
// The git URL gives the last commit, and the tarball the files as they are now.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { type BotProcess, discordWithoutDeadlines, launchBot } from '../harness/bot-process.ts';
import { battleComputer } from '../harness/games/classic.ts';
import { temporaryFolder } from '../harness/temporary-folder.ts';

const MOST_TRIES = 100;

const checkout = process.cwd();
const scratch = temporaryFolder();

function folder(name: string): string {
  mkdirSync(join(scratch, name));
  return join(scratch, name);
}

async function npm(cwd: string, ...args: string[]): Promise<void> {
  // What `npm run` sets would point the inner npm back at the checkout.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name),
  );
  // Keeps Prisma's install script from downloading an engine that is never run.
  const env = { ...Object.fromEntries(inherited), PRISMA_SCHEMA_ENGINE_BINARY: process.execPath };
  await promisify(execFile)('npm', [...args, '--no-audit', '--no-fund', '--prefer-offline'], { cwd, env });
}

/** As the Dockerfile does it. */
async function installTarball(): Promise<string> {
  const [packed, prefix] = [folder('packed'), folder('global')];
  await npm(checkout, 'pack', '--pack-destination', packed);
  await npm(
    scratch,
    'install',
    '--global',
    '--prefix',
    prefix,
    '--ignore-scripts',
    join(packed, readdirSync(packed)[0] ?? ''),
  );
  assertTestedPackages(join(prefix, 'lib/node_modules/tallgrass/node_modules'));
  return join(prefix, 'bin/tallgrass');
}

async function installFromGit(): Promise<string> {
  const project = folder('project');
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  await npm(project, 'install', `git+${pathToFileURL(checkout).href}`);
  assertTestedPackages(join(project, 'node_modules'));
  return join(project, 'node_modules/.bin/tallgrass');
}

/** Only what the bot runs on may be installed, and each package at the lockfile's version. */
function assertTestedPackages(modules: string): void {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const nameOf = (path: string): string => path.split('node_modules/').at(-1)!;
  const installed = readdirSync(modules, { recursive: true, encoding: 'utf8' })
    .filter((path) => /(^|node_modules\/)(@[^/]+\/)?[^/]+\/package\.json$/.test(path))
    .map((path) => ({
      name: nameOf(dirname(path)),
      version: JSON.parse(readFileSync(join(modules, path), 'utf8')).version,
    }))
    .filter(({ name }) => name !== 'tallgrass');
  const names = installed.map(({ name }) => name);
  assert(names.includes('@discordjs/rest') && names.includes('pg'), `${modules} holds no dependencies`);

  // Discord's libraries, Prisma's adapters and intl-messageformat need these few themselves.
  const tools = Object.keys(packages[''].devDependencies).filter(
    (name) => !/^@types\/|driver-adapter-utils|icu-messageformat-parser/.test(name),
  );
  assert.deepEqual(
    tools.filter((name) => names.includes(name)),
    [],
    'Development tools were installed',
  );

  const tested = new Set(Object.keys(packages).map((path) => `${nameOf(path)}@${packages[path].version}`));
  assert.deepEqual(
    installed.filter(({ name, version }) => !tested.has(`${name}@${version}`)),
    [],
    'Versions that are not in the lockfile were installed',
  );
}

async function play(source: string, tallgrass: string): Promise<void> {
  const discord = await discordWithoutDeadlines();
  const home = folder(`home-${source}`);
  const run = (...args: string[]): BotProcess =>
    launchBot(discord, { dataDir: home }, { command: [tallgrass, ...args], env: { DATA_DIR: '' } });
  const bot = run('start');
  await bot.ready();

  discord.server.locale = 'fr';
  const ash = discord.member('Ash');
  let board = await battleComputer(ash);
  // A board goes without its picture until the thread that draws it has started.
  for (let tries = 0; tries < MOST_TRIES && board.files.length === 0; tries++) {
    board = (await ash.command('battle show')).message!;
  }
  assert.equal(board.files[0]?.name, 'battle.png');
  while (!board.labels.includes('Revanche')) await ash.click(board, board.buttons[0]!.custom_id!);
  assert.match(board.text, /gagne/);
  await run('backup', 'saved.jsonl.gz').finished();
  assert.doesNotMatch(await bot.stop(), /"level":[56]0/);
  await discord.close();
  console.log(`Installed from ${source}, and played a battle in French, with its picture.`);
}

const [fromTarball, fromGit] = await Promise.all([installTarball(), installFromGit()]);
await play('tarball', fromTarball);
await play('git', fromGit);
