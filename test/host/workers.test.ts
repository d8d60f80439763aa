import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { Workers } from '../../src/host/workers.ts';
import { scratchFolder } from '../support/database.ts';

it("turns a thread's event loop between tasks, which is when a picture's pixels are freed", async () => {
  const file = join(await scratchFolder(), 'task.mjs');
  await writeFile(file, 'let turns = 0; export function turnsSoFar() { setImmediate(() => turns++); return turns; }');
  const workers = new Workers();
  onTestFinished(() => workers.close());
  const ask = () => workers.run('picture', { file: pathToFileURL(file).href, name: 'turnsSoFar' });
  await ask();
  await expect.poll(ask).toBeGreaterThan(0);
});
