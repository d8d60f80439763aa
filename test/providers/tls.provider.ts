import { beforeAll, describe, expect, it } from 'vitest';
import { turnOnTls } from '../../harness/providers.ts';
import { readStoreStatus } from '../../src/store/admin.ts';
import { expectAllToWork, expectRefusal, install, newAccount, useCluster } from './provider.ts';

const cluster = useCluster();
let authority;
let byAddress;
let byName;

describe('TLS with a private authority', () => {
  beforeAll(async () => {
    authority = await turnOnTls(cluster);
    byAddress = (await newAccount(cluster)).url;
    byName = byAddress.replace('127.0.0.1', 'localhost');
  });
  const tlsOf = async (databaseUrl) => (await readStoreStatus({ databaseUrl })).server.tls;

  it("works with the authority's certificate, and prints no warning", async () => {
    expect(await expectAllToWork(`${byName}?sslmode=require&sslrootcert=${authority}`)).toContain('with TLS');
  });

  it('is refused without it, in a line that names the setting', () =>
    expectRefusal(`${byName}?sslmode=require`, /certificate.*sslrootcert=FILE/));

  it('checks the host name, unless told verify-ca', async () => {
    await expect(tlsOf(`${byAddress}?sslmode=require&sslrootcert=${authority}`)).rejects.toThrow(
      /host name.*verify-ca/,
    );
    expect(await tlsOf(`${byAddress}?sslmode=verify-ca&sslrootcert=${authority}`)).toBe('checked');
  });

  it("takes Prisma's sslcert for the authority, and names a file that is missing", async () => {
    expect(await tlsOf(`${byName}?sslmode=require&sslcert=${authority}`)).toBe('checked');
    await expect(tlsOf(`${byName}?sslrootcert=${authority}.gone`)).rejects.toThrow(/\.gone.*this user may read/);
  });

  it('goes unchecked only when told to, and doctor warns of that', async () => {
    const { run } = await install(`${byName}?sslmode=no-verify`);
    expect(await run('doctor').finished()).toMatch(/warning +Connection +The server's certificate is not checked/);
  });
});
