import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { checkBackup } from '../../../src/store/backup/read.ts';
import { StoreSetupError } from '../../../src/store/store.ts';
import { backUpStore } from '../../support/backups.ts';
import { emptyStore, scratchFolder } from '../../support/database.ts';

async function sample() {
  const store = await emptyStore();
  await store.db.trainer.createMany({
    data: [
      { userId: '1', name: 'Ash 🔥' },
      { userId: '2', name: 'Misty' },
    ],
  });
  const path = await backUpStore(store);
  const bytes = await readFile(path);
  const check = (content) => writeFile(path, content).then(() => checkBackup(path));
  return { bytes, text: gunzipSync(bytes).toString(), check };
}

describe('checking a backup', () => {
  it('passes one that was unzipped, even with the line ends and byte-order mark of Windows', async () => {
    const { bytes, text, check } = await sample();
    for (const content of [bytes, text, text.trimEnd(), `\ufeff${text.replaceAll('\n', '\r\n')}`]) {
      expect(await check(content)).toMatchObject({ rows: 2 });
    }
  });

  it('refuses one that is cut short or has a flipped bit, wherever that is', async () => {
    const { bytes, text, check } = await sample();
    // The first ten bytes of a gzip file include some that mean nothing.
    for (let at = bytes.length - 1; at >= 10; at -= 23) {
      const flipped = bytes.map((byte, index) => (index === at ? byte ^ 1 : byte));
      await expect(check(flipped)).rejects.toThrow(StoreSetupError);
      await expect(check(bytes.subarray(0, at))).rejects.toThrow(/cut short/);
    }
    await expect(check(text.slice(0, text.lastIndexOf('{')))).rejects.toThrow(/cut short/);
  });

  it('refuses a file with no line ends at its first megabyte, and a later line at 16', async () => {
    const { text, check } = await sample();
    const endless = 'x'.repeat(17 * 2 ** 20);
    await expect(check(gzipSync(endless))).rejects.toThrow('not a Tallgrass backup');
    await expect(check(`${text.split('\n')[0]}\n${endless}`)).rejects.toThrow('a line is over 16 MB');
  });

  it('names what is wrong with any other file', async () => {
    const { text, check } = await sample();
    await expect(check(gzipSync(text.replace('Misty', 'Brock')))).rejects.toThrow('its checksum is wrong');
    await expect(check(text + text)).rejects.toThrow('something follows its last line');
    await expect(check(text.replace('"tallgrassBackup":1', '"tallgrassBackup":2'))).rejects.toThrow('newer Tallgrass');
    await expect(check('')).rejects.toThrow('not a Tallgrass backup');
    await expect(check('-- PostgreSQL database dump\n')).rejects.toThrow('not a Tallgrass backup');
    await expect(checkBackup(await scratchFolder())).rejects.toThrow("Can't read");
    await expect(checkBackup(join(await scratchFolder(), 'none'))).rejects.toThrow('ENOENT');
  });
});
