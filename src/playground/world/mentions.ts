import { displayedTexts } from '../limits/components.ts';
import type { AllowedMentions, Layout } from '../limits/message.ts';

/**
 * Whom a message mentions: user ids, `&` before a role's id, and `everyone`.
 * Embeds never mention anyone, and neither does code.
 */
export function mentionsIn({ content, components }: Layout, allowed: AllowedMentions): string[] {
  const text = [content, ...displayedTexts(components)].join('\n').replace(/```[^]*?```|(?<!\\)`[^`]+`/g, '');
  const permits = (kind: 'users' | 'roles', id: string): boolean =>
    Boolean(allowed.parse?.includes(kind) || allowed[kind]?.includes(id));
  const found = [...text.matchAll(/<@([!&]?)(\d+)>|@(?:everyone|here)/g)].flatMap(([, sign, id]) => {
    if (id === undefined) return allowed.parse?.includes('everyone') ? ['everyone'] : [];
    if (sign === '&') return permits('roles', id) ? [`&${id}`] : [];
    return permits('users', id) ? [id] : [];
  });
  return [...new Set(found)];
}
