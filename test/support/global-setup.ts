import { randomBytes } from 'node:crypto';
import pg from 'pg';

/** With TEST_DATABASE_URL, tests make their databases on that server, under a prefix that is cleared afterwards. */
export default function setUp() {
  const prefix = `tallgrass_test_${randomBytes(4).toString('hex')}`;
  process.env.TEST_DATABASE_PREFIX = prefix;

  return async () => {
    if (!process.env.TEST_DATABASE_URL) return;
    const admin = new pg.Client(process.env.TEST_DATABASE_URL);
    await admin.connect();
    const { rows } = await admin.query('SELECT datname FROM pg_database WHERE starts_with(datname, $1)', [prefix]);
    for (const { datname } of rows) await admin.query(`DROP DATABASE ${datname} WITH (FORCE)`);
    await admin.end();
  };
}
