import { parseBody } from '../limits/fields.ts';
import { messageBody } from '../limits/message.ts';
import type { Upload } from '../world/attachments.ts';
import type { Interactions } from '../world/interaction.ts';
import type { Draft } from '../world/message.ts';
import type { World } from '../world/world.ts';
import type { Application } from './application.ts';
import type { Gateway } from './gateway.ts';

export interface Backend {
  world: World;
  application: Application;
  gateway: Gateway;
  interactions: Interactions;
}

export interface Call extends Backend {
  query: URLSearchParams;
  body: unknown;
  uploads: readonly Upload[];
}

export interface Route {
  /** The method and the path. Each `*` stands for one segment, which is passed to `handle`. */
  pattern: string;
  /** The route is authorised by an interaction's token: it needs no bot token, and has no global rate limit. */
  byInteractionToken?: true;
  /** Returns the JSON answer, or nothing for a 204. */
  handle(call: Call, ...segments: string[]): object | void;
}

export function draftOf({ body, uploads }: Call, via: Draft['via']): Draft {
  return { body: parseBody(messageBody, body ?? {}), uploads, via };
}
