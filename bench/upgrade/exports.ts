import type { Member } from '../../src/playground/index.ts';

/** The lists of an export that the release gave in whatever order the database had them. */
const UNORDERED = /\/(scores|plants\/(plants|holdings|crops|towerPrizes|ledger))$/;

/** What an old value has become, where an upgrade is meant to change it. Each is given the new value's parent. */
const BECOMES: [RegExp, (old: any, parent: any) => boolean][] = [
  // A job is put off for as long as the bot was down.
  [/\/jobs\/\d+\/dueAt$/, (old, job) => job.dueAt >= old],
  // A receipt is the last click, kept to answer a double tap. Both games now name its control in one way.
  [/\/journey\/receipt\/click$/, (old, receipt) => receipt.control === old],
  [
    /\/plants\/receipt$/,
    (old, { prompt, receipt }) =>
      old?.prompt === prompt - 1
        ? receipt?.control === old.control.trim().replaceAll(/ +/g, '.') && receipt.news[0]?.text === old.note
        : receipt === null,
  ],
];

export async function exportOf(member: Member): Promise<unknown> {
  const { kind, text, message } = await member.command('profile export');
  const file = message?.files[0];
  if (!file) throw new Error(`${member.name} got no export: ${kind} ${text}`);
  return { ...JSON.parse(String(file.data)), exportedAt: undefined };
}

/** The paths of the values in an old export that the new one lacks or has changed. */
export function lostFrom(old: unknown, now: unknown, path = ''): string[] {
  if (typeof old !== 'object' || old === null) return old === now ? [] : [path];
  const kept = (now ?? {}) as Record<string, unknown>;
  const hasMoved = (entry: unknown): boolean =>
    UNORDERED.test(path) && Object.values(kept).some((each) => lostFrom(entry, each).length === 0);
  return Object.entries(old).flatMap(([key, value]) => {
    const hasBecome = BECOMES.find(([pattern]) => pattern.test(`${path}/${key}`))?.[1];
    return hasMoved(value) || hasBecome?.(value, kept) ? [] : lostFrom(value, kept[key], `${path}/${key}`);
  });
}
