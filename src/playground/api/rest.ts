import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError } from '../world/api-error.ts';
import { contentTypeOf, type Upload } from '../world/attachments.ts';
import type { World } from '../world/world.ts';
import { Buckets, RateLimit } from './rate-limits.ts';
import type { Backend } from './route.ts';
import { findRoute } from './routes.ts';
import { Dropped, InjectedError, type RecordedRequest, type Traffic } from './traffic.ts';

const REQUEST_SIZE_LIMIT = 25 * 2 ** 20;

/** Reads JSON, or the `payload_json` and `files[n]` of a multipart form. */
export async function readBody(request: IncomingMessage): Promise<{ body: unknown; uploads: Upload[] }> {
  const bytes = await readBytes(request);
  const type = request.headers['content-type'] ?? '';
  try {
    if (!type.startsWith('multipart/form-data')) {
      return { body: bytes.length > 0 ? JSON.parse(bytes.toString()) : undefined, uploads: [] };
    }
    const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
    const uploads: Upload[] = [];
    for (const [field, file] of form) {
      if (typeof file === 'string') continue;
      uploads.push({ slot: field.replace(/\D/g, ''), name: file.name, data: Buffer.from(await file.arrayBuffer()) });
    }
    const json = form.get('payload_json');
    return { body: typeof json === 'string' ? JSON.parse(json) : {}, uploads };
  } catch {
    throw new ApiError(50109);
  }
}

function readBytes(request: IncomingMessage): Promise<Buffer<ArrayBuffer>> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= REQUEST_SIZE_LIMIT) chunks.push(chunk);
    });
    request.on('end', () => (size > REQUEST_SIZE_LIMIT ? reject(new ApiError(40005)) : resolve(Buffer.concat(chunks))));
    request.on('error', reject);
  });
}

/** Serves the path if it names an attachment, and says whether it did. */
export function serveAttachment(world: World, path: string, response: ServerResponse): boolean {
  const file = world.attachments.get(/^\/attachments\/(\d+)\//.exec(path)?.[1] ?? '');
  if (!file) return false;
  response.writeHead(200, { 'content-type': contentTypeOf(file.name), 'x-content-type-options': 'nosniff' });
  response.end(file.data);
  return true;
}

export function sendJson(response: ServerResponse, status: number, body: object): void {
  response.statusCode = status;
  response.setHeader('content-type', 'application/json').end(JSON.stringify(body));
}

export class Rest {
  private readonly globalLimit = new RateLimit(1000);
  private readonly buckets: Buckets;

  constructor(
    private readonly backend: Backend,
    private readonly traffic: Traffic,
  ) {
    this.buckets = new Buckets(backend.application);
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path = '', search] = (request.url ?? '').split('?');
    const { method = '', headers } = request;
    if (headers.origin) return void response.writeHead(403).end();
    if (serveAttachment(this.backend.world, path, response)) return;

    const found = findRoute(method, path);
    const hasAuthorization = headers.authorization !== undefined;
    const record: RecordedRequest = { route: found?.name ?? 'unknown', method, path, hasAuthorization, files: [] };
    this.traffic.record(record);
    try {
      const { body, uploads } = await readBody(request);
      Object.assign(record, { body, files: uploads.map(({ name }) => name) });
      if (uploads.length > 0) await this.upload(uploads);
      if (!found) throw new ApiError(404);
      if (!found.route.byInteractionToken) this.admit(headers.authorization, response);
      this.buckets.admit(found.name, path, response);
      await this.traffic.runHooks('before', record);
      const call = { ...this.backend, query: new URLSearchParams(search), body, uploads };
      const answer = found.route.handle(call, ...found.segments);
      await this.traffic.runHooks('after', record);
      if (answer) sendJson(response, 200, answer);
      else response.writeHead(204).end();
      record.status = response.statusCode;
    } catch (error) {
      if (error instanceof ApiError) return this.refuse(record, error, response);
      response.destroy();
      // Anything else is a fault here or in a test's hook, and must be seen.
      if (!(error instanceof Dropped) && request.complete) throw error;
    }
  }

  /** A request has arrived only once its last byte has, and a callback's 3 s run meanwhile. */
  private async upload(uploads: Upload[]): Promise<void> {
    const bytes = uploads.reduce((sum, { data }) => sum + data.length, 0);
    const seconds = bytes / this.backend.application.uploadBytesPerSecond;
    if (seconds > 0) await sleep(1000 * seconds);
  }

  private admit(authorization: string | undefined, response: ServerResponse): void {
    const { token, requestsPerSecond } = this.backend.application;
    if (authorization !== `Bot ${token}`) throw new ApiError(401);
    const waitMs = this.globalLimit.take(requestsPerSecond);
    if (waitMs === 0) return;
    response.setHeader('x-ratelimit-global', 'true').setHeader('x-ratelimit-scope', 'global');
    throw new ApiError(429, [], waitMs / 1000);
  }

  private refuse(record: RecordedRequest, error: ApiError, response: ServerResponse): void {
    Object.assign(record, { status: error.status, code: error.code, error: error.message });
    if (!(error instanceof InjectedError) && error.code !== 429) this.traffic.refused.push(record);
    if (error.status === 429) response.setHeader('retry-after', error.retryAfterSeconds);
    sendJson(response, error.status, error.body);
  }
}
