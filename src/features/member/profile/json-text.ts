const INDENT = '  ';
const ITEMS_AT_ONCE = 200;

/**
 * What `JSON.stringify(value, null, 2)` gives, in pieces that are each quick to make. An async iterable of pages, as the
 * value of any property, is written as one array.
 */
export async function* jsonText(value: unknown, indent = ''): AsyncIterable<string> {
  if (typeof value !== 'object' || value === null || 'toJSON' in value) yield JSON.stringify(value);
  else if (Array.isArray(value)) yield* arrayText(pagesOf(value), indent);
  else if (Symbol.asyncIterator in value) yield* arrayText(value as AsyncIterable<unknown[]>, indent);
  else yield* objectText(value, indent);
}

function* pagesOf(items: unknown[]): Iterable<unknown[]> {
  for (let start = 0; start < items.length; start += ITEMS_AT_ONCE) yield items.slice(start, start + ITEMS_AT_ONCE);
}

async function* arrayText(
  pages: Iterable<unknown[]> | AsyncIterable<unknown[]>,
  indent: string,
): AsyncIterable<string> {
  let isEmpty = true;
  for await (const page of pages) {
    if (page.length === 0) continue;
    const items = JSON.stringify(page, null, INDENT).slice('['.length, -'\n]'.length);
    yield (isEmpty ? '[' : ',') + items.replaceAll('\n', `\n${indent}`);
    isEmpty = false;
  }
  yield isEmpty ? '[]' : `\n${indent}]`;
}

async function* objectText(object: object, indent: string): AsyncIterable<string> {
  const entries = Object.entries(object).filter(([, value]) => value !== undefined);
  for (const [index, [key, value]] of entries.entries()) {
    yield `${index === 0 ? '{' : ','}\n${indent}${INDENT}${JSON.stringify(key)}: `;
    yield* jsonText(value, indent + INDENT);
  }
  yield entries.length === 0 ? '{}' : `\n${indent}}`;
}
