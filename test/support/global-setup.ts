import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { dropDatabases } from '../../harness/postgres.ts';

/** With TEST_DATABASE_URL, tests make their databases on that server, under a prefix that is cleared afterwards. */
export default function setUp() {
  // Tests run the built code, so a bare `vitest` must not find an old build.
  execFileSync(process.execPath, ['scripts/build.js'], { stdio: 'inherit' });

  const prefix = `tallgrass_test_${randomBytes(4).toString('hex')}`;
  process.env.TEST_DATABASE_PREFIX = prefix;

  return async () => {
    if (process.env.TEST_DATABASE_URL) await dropDatabases(process.env.TEST_DATABASE_URL, prefix);
  };
}
