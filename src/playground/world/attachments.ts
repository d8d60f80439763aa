import { extname } from 'node:path';
import type { APIAttachment } from 'discord-api-types/v10';
import type { MessageBody } from '../limits/message.ts';
import { ApiError, invalidField } from './api-error.ts';
import type { World } from './world.ts';

export const FILE_SIZE_LIMIT = 10 * 2 ** 20;

export interface Attachment {
  id: string;
  name: string;
  description?: string;
  data: Buffer;
}

/** A file of a multipart request; `slot` is the n of `files[n]`. */
export interface Upload {
  slot: string;
  name: string;
  data: Buffer;
}

const contentTypes: Record<string, string> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
  '.txt': 'text/plain; charset=utf-8',
  '.log': 'text/plain; charset=utf-8',
  '.md': 'text/markdown; charset=utf-8',
  '.csv': 'text/csv; charset=utf-8',
  '.json': 'application/json; charset=utf-8',
};

export function contentTypeOf(name: string): string {
  return contentTypes[extname(name).toLowerCase()] ?? 'application/octet-stream';
}

export function attachmentData(world: World, { id, name, description, data }: Attachment): APIAttachment {
  const url = `${world.origin}/attachments/${id}/${encodeURIComponent(name)}`;
  return { id, filename: name, description, size: data.length, content_type: contentTypeOf(name), url, proxy_url: url };
}

/** New files are added to the old ones, unless `attachments` is given: then only what it lists remains. */
export function mergeFiles(
  world: World,
  old: readonly Attachment[],
  listed: MessageBody['attachments'],
  uploads: readonly Upload[],
): Attachment[] {
  if (uploads.some(({ data }) => data.length > FILE_SIZE_LIMIT)) throw new ApiError(50045);
  const attach = (name: string, data: Buffer, description?: string): Attachment => ({
    id: world.newId(),
    name: name.replace(/\s/g, '_').replace(/[^\w.-]/g, ''),
    description,
    data,
  });
  if (listed === undefined) return [...old, ...uploads.map(({ name, data }) => attach(name, data))];
  return (listed ?? []).map(({ id, filename, description }, index) => {
    const upload = uploads.find(({ slot }) => slot === id);
    const file = upload
      ? attach(filename ?? upload.name, upload.data, description ?? undefined)
      : old.find((kept) => kept.id === id);
    if (!file) throw invalidField(`attachments.${index}`, 'Attachment data not found');
    return file;
  });
}

/** Replaces each `attachment://` address with the file's own, and says which files were used in that way. */
export function linkFiles<T>(world: World, parts: T, files: readonly Attachment[]): [T, Set<Attachment>] {
  const used = new Set<Attachment>();
  const json = JSON.stringify(parts);
  if (!json.includes('attachment://')) return [parts, used];
  const linked = JSON.parse(json, (key, value: unknown) => {
    if (!key.endsWith('url') || typeof value !== 'string' || !value.startsWith('attachment://')) return value;
    const file = files.findLast(({ name }) => value === `attachment://${name}`);
    if (!file) throw invalidField('attachments', `No file of this message is ${value}`);
    used.add(file);
    return attachmentData(world, file).url;
  }) as T;
  return [linked, used];
}
