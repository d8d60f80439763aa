import type { IncomingMessage } from 'node:http';
import { ApiError } from '../world/api-error.ts';
import type { Upload } from '../world/attachments.ts';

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
