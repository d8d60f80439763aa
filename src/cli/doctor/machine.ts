import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { closest, distance } from 'fastest-levenshtein';
import { readEnvFile } from '../env-file.ts';
import { SETTING_NAMES } from '../settings.ts';
import { type Finding, ok, problem, warning } from './finding.ts';

/** Further from any setting than this, a name is taken to be another program's. */
const MOST_TYPOS = 2;

export function checkNode(version: string): Finding {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return major > 20 || (major === 20 && minor >= 19)
    ? ok('Node', version)
    : problem('Node', `${version} is too old. Install Node 20.19 or later.`);
}

/** A misspelt setting is not an error to the bot, which just goes without it. */
export function* checkSettingNames(): Iterable<Finding> {
  const path = resolve('.env');
  yield ok(
    'Settings',
    existsSync(path) ? `from ${path} and the environment` : `from the environment; there is no ${path}`,
  );
  for (const name of Object.keys(readEnvFile(path))) {
    const meant = closest(name.toUpperCase(), SETTING_NAMES);
    if (name !== meant && distance(name.toUpperCase(), meant) <= MOST_TYPOS) {
      yield warning('Settings', `${name} in .env is ignored. Did you mean ${meant}?`);
    }
  }
}
