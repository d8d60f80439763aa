import type { PageValue } from '../site/protocol.ts';

/** A form's entry as the server takes it. An empty one is undefined. */
export async function entryValue(entry: FormDataEntryValue | null): Promise<PageValue | undefined> {
  if (!(entry instanceof File)) return entry || undefined;
  if (!entry.name) return undefined;
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(entry);
  });
  const dataUrl = typeof reader.result === 'string' ? reader.result : '';
  return { name: entry.name, data: dataUrl.split(';base64,')[1] ?? '' };
}
