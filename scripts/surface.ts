// Lists what a release promises to keep, one fact to a line. `npm run surface` adds today's facts to the released ones,
// and test/scripts/released-surface.test.ts fails if any of those stops being true.
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { commands as terminalCommands } from '../src/cli/commands/index.ts';
import { SETTING_NAMES } from '../src/cli/settings.ts';
import { commandDefinitions } from '../src/discord/registration.ts';
import { features } from '../src/features/index.ts';
import { checksumOf, shippedMigrations } from '../src/store/migrations.ts';

interface Part {
  name: string;
  type?: number;
  required?: boolean;
  choices?: { value: string | number }[];
  options?: Part[];
}

const RELEASED = new URL('../test/fixtures/released-surface.txt', import.meta.url);
const SUBCOMMAND = 1;

/** What a command can be run with is a fact of its own, so that a newly required option breaks it. */
function commandFacts(path: string, { options = [] }: Part): string[] {
  if (options[0]?.type === SUBCOMMAND) return options.flatMap((each) => commandFacts(`${path} ${each.name}`, each));
  const required = options.filter((option) => option.required).map(({ name }) => name);
  return [
    `${path} runs with [${required.join(', ')}]`,
    ...options.flatMap(({ name, type, choices = [] }) => [
      `${path} takes ${name} of type ${type}`,
      ...choices.map(({ value }) => `${path} takes ${name}:${value}`),
    ]),
  ];
}

export function currentSurface(): string[] {
  return [
    ...commandDefinitions(features).flatMap((command) => commandFacts(`/${command.name}`, command)),
    ...features.flatMap(({ name, routes = {} }) =>
      Object.keys(routes).map((route) => `custom id 1:${name}:subject:0:${route}`),
    ),
    ...features.flatMap(({ games = [] }) => games.map(({ name }) => `stored game ${name}`)),
    ...terminalCommands.flatMap((command) =>
      ['', ...command.options.map(({ long }) => ` ${long}`)].map((flag) => `tallgrass ${command.name()}${flag}`),
    ),
    ...SETTING_NAMES.map((name) => `setting ${name}`),
    ...shippedMigrations().map((migration) => `migration ${migration.name} ${checksumOf(migration)}`),
  ];
}

export function releasedSurface(): string[] {
  return readFileSync(RELEASED, 'utf8').split(/\r?\n/).filter(Boolean);
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? '').href) {
  writeFileSync(RELEASED, `${[...new Set([...releasedSurface(), ...currentSurface()])].sort().join('\n')}\n`);
}
