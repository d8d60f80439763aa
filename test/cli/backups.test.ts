import { existsSync } from 'node:fs';
import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { battleComputer, playToEnd, takeTurn } from '../../harness/games/classic.ts';
import { checkBackup } from '../../src/store/backup/read.ts';
import { launch, realTimeDiscord, steadyText, TALLGRASS, TALLGRASS_START } from '../support/bot-process.ts';
import { newLocation, scratchFolder } from '../support/database.ts';

describe('tallgrass backup, doctor and restore', () => {
  it('reach a running bot on the embedded database, and carry a battle to another host', async () => {
    // Discord's clock stands still, ahead of the bot's, so that a busy machine misses no deadline.
    const later = Date.now() + 600_000;
    const discord = await realTimeDiscord({ now: () => later });
    const [old, fresh] = [{ dataDir: await scratchFolder() }, await newLocation()];
    const bot = launch(TALLGRASS_START, discord, old);
    await bot.ready();
    const ash = discord.member('Ash');
    const board = await battleComputer(ash);

    const file = join(old.dataDir, 'saved.jsonl.gz');
    const [backup, doctor] = await Promise.all(
      [['backup', file], ['doctor']].map((args) => launch([...TALLGRASS, ...args], discord, old).exited),
    );
    expect(backup).toMatchObject({ code: 0, stderr: '', stdout: expect.stringMatching(/^Saved \d+ rows to /) });
    expect(doctor).toMatchObject({ code: 0, stderr: '', stdout: expect.stringMatching(/Migrations +all \d+ applied/) });
    const socket = (await readdir(old.dataDir)).find((name) => name.endsWith('.sock'));
    expect((await stat(join(old.dataDir, socket))).mode & 0o777).toBe(0o600);

    // The board in Discord is now a turn ahead of the backup.
    const saved = steadyText(board);
    await takeTurn(ash, board);
    const ahead = board.copy();
    await bot.kill();
    expect(await launch([...TALLGRASS, 'restore', file], discord, fresh).exited).toMatchObject({ code: 0, stderr: '' });
    const backupDir = await scratchFolder();
    const moved = launch(TALLGRASS_START, discord, fresh, { BACKUP_DIR: backupDir });
    await moved.ready();

    await takeTurn(ash, ahead);
    expect(steadyText(board)).toBe(saved);
    await playToEnd(board, [ash]);
    expect(board.text).toContain('wins!');
    if (fresh.databaseUrl) return;
    await expect.poll(() => moved.output.stdout).toContain('Saved the daily backup');
    expect((await checkBackup(join(backupDir, (await readdir(backupDir))[0]))).rows).toBeGreaterThan(0);
  });

  it.each([
    [['backup', 'new.jsonl.gz'], /There is no database in/],
    [['backup', 'notes.txt'], /exists and is not a backup/],
    [['backup', '.'], /is not a file/],
    [['restore', 'notes.txt'], /is not a Tallgrass backup/],
  ])('give one line for %j, and touch nothing', async (args, line) => {
    const dataDir = await scratchFolder();
    await writeFile(join(dataDir, 'notes.txt'), 'mine');
    const { code, stderr } = await launch([...TALLGRASS, ...args], await realTimeDiscord(), { dataDir }).exited;

    expect([code, stderr.trimEnd().split('\n')]).toEqual([1, [expect.stringMatching(line)]]);
    expect(await readFile(join(dataDir, 'notes.txt'), 'utf8')).toBe('mine');
    expect(existsSync(join(dataDir, 'postgres'))).toBe(false);
  });
});
