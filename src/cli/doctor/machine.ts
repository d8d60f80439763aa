import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { misspeltSettings } from '../settings.ts';
import { type Finding, ok, problem, warning } from './finding.ts';

/** The last day of security fixes for each major version, from Node's release schedule. */
const END_OF_LIFE: Partial<Record<number, string>> = {
  20: '2026-04-30',
  22: '2027-04-30',
  24: '2028-04-30',
  25: '2026-06-01',
  26: '2029-04-30',
};

/** The range is Prisma's, as in package.json and scripts/build.js. */
export function checkNode(version: string, now = Date.now()): Finding {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  const advice = 'Install the current LTS release from https://nodejs.org.';
  if (!(major >= 24 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
    return problem('Node', `Tallgrass needs Node 20.19+, 22.12+ or 24+, and this is ${version}. ${advice}`);
  }
  const end = END_OF_LIFE[major];
  return end && now > Date.parse(end)
    ? warning('Node', `${version} works, but Node ${major} has had no security fixes since ${end}. ${advice}`)
    : ok('Node', version);
}

export function* checkSettingNames(): Iterable<Finding> {
  const path = resolve('.env');
  yield ok(
    'Settings',
    existsSync(path) ? `from ${path} and the environment` : `from the environment; there is no ${path}`,
  );
  for (const typo of misspeltSettings()) yield warning('Settings', typo);
}
