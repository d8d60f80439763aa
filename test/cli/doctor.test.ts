import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { checkDatabase } from '../../src/cli/doctor/database.ts';
import { checkDiscord } from '../../src/cli/doctor/discord.ts';
import { checkNode } from '../../src/cli/doctor/machine.ts';
import { launch, realTimeDiscord, TALLGRASS } from '../support/bot-process.ts';
import { scratchFolder } from '../support/database.ts';

async function troubles(findings) {
  const found = [];
  for await (const { verdict, subject } of findings) if (verdict !== 'ok') found.push(`${verdict}: ${subject}`);
  return found;
}

describe('tallgrass doctor', () => {
  it('goes on past a problem, prints the invite link, and changes nothing', async () => {
    const discord = await realTimeDiscord({ interactionsEndpointUrl: 'https://example.com/old-bot' });
    const dataDir = await scratchFolder();
    await writeFile(
      join(dataDir, '.env'),
      'DATABSE_URL=postgresql://ash:hunter2@localhost/tallgrass\nPOSTGRES_PASSWORD=x',
    );
    const { code, stdout, stderr } = await launch([...TALLGRASS, 'doctor'], discord, { dataDir }).exited;

    expect([code, stderr]).toEqual([1, expect.stringMatching(/^error: Found a problem.*\n$/)]);
    expect(stdout.split('\n').filter((line) => /^(warning|problem)/.test(line))).toEqual([
      expect.stringMatching(/DATABSE_URL.*Did you mean DATABASE_URL/),
      expect.stringMatching(/Interactions Endpoint URL.*Clear that field/),
    ]);
    expect(stdout).toContain(`https://discord.com/oauth2/authorize?client_id=${discord.world.bot.id}`);
    expect(stdout).not.toMatch(new RegExp(`hunter2|${discord.token}`));
    expect([await readdir(dataDir), discord.gateway.identifies]).toEqual([['.env'], 0]);
    expect(discord.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
  });

  it('finds a missing or rejected token, a wrong server and a crash loop', async () => {
    const discord = await realTimeDiscord();
    const check = (changes) => troubles(checkDiscord({ token: discord.token, apiUrl: discord.apiUrl, ...changes }));

    expect(await check({ guildId: discord.server.id })).toEqual([]);
    expect(await check({ token: undefined })).toEqual(['problem: Token']);
    await expect(check({ token: 'not.the.token' })).rejects.toThrow('rejected DISCORD_TOKEN');
    expect(await check({ guildId: '123456789012345678' })).toEqual(['problem: Servers']);
    discord.application.sessionStartLimit.remaining = 40;
    expect(await check({})).toEqual(['warning: Logins']);
  });

  it('finds folders that cannot be used, and backups that have stopped', async () => {
    const dataDir = await scratchFolder();
    const file = join(dataDir, 'daily-2020-01-01T000000Z.jsonl.gz');
    await writeFile(file, '');

    expect(await troubles(checkDatabase({ dataDir: join(dataDir, 'not/yet') }))).toEqual([]);
    expect(await troubles(checkDatabase({ dataDir: file }))).toEqual(['problem: Database']);
    expect(await troubles(checkDatabase({ dataDir, backupDir: join(file, 'backups') }))).toEqual(['problem: Backups']);
    expect(await troubles(checkDatabase({ dataDir, backupDir: dataDir }))).toEqual(['warning: Backups']);
    await writeFile(join(dataDir, 'daily-2020-01-02T000000Z-unsound.jsonl.gz'), '');
    expect(await troubles(checkDatabase({ dataDir, backupDir: dataDir }))).toEqual(['problem: Backups']);
  });

  it('wants Node 20.19 or later', () => {
    const verdicts = ['18.20.0', '20.18.3', '20.19.0', '24.0.0'].map((version) => checkNode(version).verdict);
    expect(verdicts).toEqual(['problem', 'problem', 'ok', 'ok']);
  });
});
