import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { misspeltSettings } from '../settings.ts';
import { type Finding, ok, problem, warning } from './finding.ts';

export function checkNode(version: string): Finding {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return major > 20 || (major === 20 && minor >= 19)
    ? ok('Node', version)
    : problem('Node', `${version} is too old. Install Node 20.19 or later.`);
}

export function* checkSettingNames(): Iterable<Finding> {
  const path = resolve('.env');
  yield ok(
    'Settings',
    existsSync(path) ? `from ${path} and the environment` : `from the environment; there is no ${path}`,
  );
  for (const typo of misspeltSettings()) yield warning('Settings', typo);
}
