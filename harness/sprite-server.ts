// A loopback host for sprites. Its stand-ins are our own tokens, as small and as loosely framed as the default set.
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { toPng } from '../src/host/pictures/painter.ts';
import { svg } from '../src/host/pictures/shapes.ts';
import { figure } from '../src/libraries/scene/index.ts';

export interface SpriteServer {
  /** For `SPRITE_URL`. */
  template: string;
  /** The Pokédex number of each request so far. */
  requests: number[];
  close(): void;
}

type Answer = (id: number, response: ServerResponse) => unknown;

export function standInSprite(id: number): Promise<Uint8Array> {
  return toPng(svg(96, 96, figure(id, { x: 48, y: 74, size: 50 }, {})));
}

const answerWithStandIn: Answer = async (id, response) => response.end(await standInSprite(id));

export async function serveSprites(answer = answerWithStandIn): Promise<SpriteServer> {
  const requests: number[] = [];
  const server = createServer(({ url = '' }, response) => {
    const id = Number.parseInt(url.slice(1));
    requests.push(id);
    answer(id, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    template: `http://127.0.0.1:${(server.address() as AddressInfo).port}/{id}.png`,
    requests,
    close: () => server.close().closeAllConnections(),
  };
}
