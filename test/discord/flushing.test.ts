import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { InteractionResponseType as Callback, Routes } from 'discord.js';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createRest } from '../../src/discord/rest.ts';

it('sends Discord nothing but a deferral until the commits are on the disk, and nothing if that fails', async () => {
  const received = [];
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      received.push(JSON.parse(body));
      response.writeHead(204, { connection: 'close' }).end();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  let finishFlush;
  const flush = vi.fn().mockReturnValue(new Promise((resolve) => (finishFlush = resolve)));
  const rest = createRest({ token: 'token', apiUrl: `http://127.0.0.1:${server.address().port}` }, flush);
  const callback = (id, type) => rest.post(Routes.interactionCallback(id, 'token'), { body: { type }, auth: false });

  const waiting = [callback('1', Callback.UpdateMessage), rest.post(Routes.channelMessages('2'), { body: {} })];
  await vi.waitFor(() => expect(flush).toHaveBeenCalledTimes(2), 30_000);
  await callback('3', Callback.DeferredMessageUpdate);
  expect(received).toEqual([{ type: Callback.DeferredMessageUpdate }]);
  finishFlush();
  await Promise.all(waiting);
  expect(received).toHaveLength(3);

  flush.mockRejectedValue(new Error('The disk failed.'));
  await expect(callback('4', Callback.UpdateMessage)).rejects.toThrow('The disk failed.');
  expect(received).toHaveLength(3);
});
