import { closest, distance } from 'fastest-levenshtein';
import { readEnvFile } from './env-file.ts';
import { SETTING_NAMES } from './settings.ts';

const MOST_TYPOS = 2;

/** A warning for each name in `.env` that is nearly a setting. It is no error, as the file may serve other programs too. */
export function misspeltSettings(): string[] {
  return Object.keys(readEnvFile('.env')).flatMap((name) => {
    const meant = closest(name.toUpperCase(), SETTING_NAMES);
    const isNear = name !== meant && distance(name.toUpperCase(), meant) <= MOST_TYPOS;
    return isNear ? `${name} in .env is ignored. Did you mean ${meant}?` : [];
  });
}
