import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { download } from '../../src/host/uploads.ts';

const MEGABYTE = 1024 * 1024;

async function serve(answer) {
  const paths = [];
  const server = createServer((request, response) => {
    paths.push(request.url);
    answer(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { paths, file: { url: `http://127.0.0.1:${server.address().port}/team.txt`, size: 4 } };
}

it('gives the bytes of a file', async () => {
  const { file } = await serve((response) => response.end('Abra'));
  expect(await download(file, MEGABYTE)).toEqual(Buffer.from('Abra'));
});

it('refuses a large file without asking for it', async () => {
  const { file, paths } = await serve((response) => response.end());
  expect((await download({ ...file, size: MEGABYTE + 1 }, MEGABYTE)).reason).toContain('over 1 MB');
  expect(paths).toEqual([]);
});

it('stops reading a file that is larger than was said', async () => {
  const { file } = await serve((response) => response.write(Buffer.alloc(MEGABYTE + 1)));
  expect((await download(file, MEGABYTE)).reason).toContain('over 1 MB');
});

it.each([
  ['is gone', (response) => response.writeHead(404).end()],
  ['has moved', (response) => response.writeHead(302, { location: '/elsewhere' }).end()],
  ['never ends', (response) => response.write('Ab')],
])('asks again for a file that %s', async (_, answer) => {
  const { file, paths } = await serve(answer);
  expect((await download(file, MEGABYTE, 300)).reason).toContain('Attach it again');
  expect(paths).not.toContain('/elsewhere');
});
