import type { Responder } from './delivery.ts';
import type { Host } from './host.ts';
import type { Reply } from './reply.ts';
import type { Request } from './request.ts';

/** Carries out a feature's reply. */
export async function respond(host: Host, reply: Reply, request: Request, responder: Responder): Promise<void> {
  switch (reply.kind) {
    case 'refusal':
      await responder.send('private', { content: reply.reason, rows: reply.rows });
      return;
    case 'modal':
      return responder.showModal(reply.modal);
    case 'match':
      return host.boards.present(reply, request, responder);
    case 'screen': {
      const message = await responder.send(reply.form, reply.screen);
      return reply.afterwards?.(message);
    }
  }
}
