import { postgresErrorIn } from '../sql.ts';
import { StoreSetupError } from '../store.ts';

/** Each pattern is tried on an error's code and message. Poolers and `pg` itself give no code of their own. */
const FIXES: [RegExp, string][] = [
  [
    /^ERR_TLS_CERT_ALTNAME_INVALID/,
    'Use the host name that its certificate gives, or sslmode=verify-ca with sslrootcert=FILE in DATABASE_URL.',
  ],
  [/^CERT_(HAS_EXPIRED|NOT_YET_VALID)/, "Renew the server's certificate, or correct this machine's clock."],
  [
    /^\w*(SELF_SIGNED|UNABLE_TO_\w+|CERT_)/,
    "Save your provider's CA certificate, and add sslrootcert=FILE to DATABASE_URL; sslmode=no-verify encrypts without checking.",
  ],
  [/^E\w+ .*, (open|read)\b/, 'Give sslrootcert, sslcert and sslkey in DATABASE_URL files that this user may read.'],
  [/does not support SSL/, 'Turn TLS on in the server, or put sslmode=disable in DATABASE_URL.'],
  [/client certificate/, 'Add sslcert=FILE and sslkey=FILE to DATABASE_URL.'],
  [
    /no encryption|SSL off|SSL.* required/,
    'Add sslmode=verify-full to DATABASE_URL, or let this user connect without TLS in pg_hba.conf.',
  ],
  [/^28P01|password|authentication failed/, 'Correct the user and password in DATABASE_URL.'],
  [/^28000/, 'Correct the user in DATABASE_URL, or let it connect in pg_hba.conf.'],
  [/^3D000|no such database/, 'Create that database, or correct its name in DATABASE_URL.'],
  [
    /^53300|no more connections/,
    "Stop what is using the connections, lower the bot's connection_limit in DATABASE_URL, or raise the server's limit.",
  ],
  [
    /unsupported startup parameter/,
    'Remove it from DATABASE_URL, as the pooler refuses it; schema=NAME picks a schema.',
  ],
  [/statement pooling/, "Set the pooler's pool_mode to transaction or session."],
  [/^25006/, 'Point DATABASE_URL at the primary, or make the database writable again.'],
  [/^53100|could not write init file/, "Free some space on the database's disk."],
  [/^42501/, "Make DATABASE_URL's user the owner of the database, or name a schema that it owns with schema=NAME."],
  [/^55P03|Query read timeout/, 'Check the server for a long transaction or a full pool, and try again.'],
];
const DEFAULT_FIX = 'Start Postgres or correct DATABASE_URL; without that setting, the embedded database is used.';

/** What to do about an error from a Postgres server, if it is of a known kind. */
export function fixFor(error: unknown): string | undefined {
  const { code = '', message } = postgresErrorIn(error);
  return FIXES.find(([pattern]) => pattern.test(`${code} ${message}`))?.[1];
}

/** Puts a failure to use a server in one line, with its fix. */
export function serverError(address: string, cause: unknown): StoreSetupError {
  if (cause instanceof StoreSetupError) return cause;
  const { code, message } = postgresErrorIn(cause);
  return new StoreSetupError(
    `Can't use the database at ${address}: ${message || code}. ${fixFor(cause) ?? DEFAULT_FIX}`,
    { cause },
  );
}
