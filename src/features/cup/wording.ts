import type { Style } from '../../engines/cup/index.ts';
import { FORMAT_LABELS } from '../../engines/formats/index.ts';
import { customIds } from '../../host/custom-id.ts';
import { asText } from '../../host/widgets/text.ts';
import type { CupEntrant } from '../../store/generated/client.ts';
import type { Cup } from './cup.ts';

export const cupId = customIds('cup');

export const STYLE_NAMES: Record<Style, string> = {
  single: 'Single elimination',
  double: 'Double elimination',
  'round-robin': 'Round robin',
};

export const CANCELLED_BECAUSE: Record<NonNullable<Cup['reason']>, string> = {
  organiser: 'It was called off.',
  'too-few': 'There were too few players.',
  'never-started': 'It was not started within a week.',
  unreachable: 'I could no longer start threads in its channel.',
};

export function describeTerms({ style, mode, format, bestOf }: Cup): string {
  const battles = mode === 'classic' ? 'classic' : `Gen 1 ${FORMAT_LABELS[format ?? 'random']}`;
  return [STYLE_NAMES[style], battles, `best of ${bestOf}`].join(' · ');
}

/** Ready for Markdown. */
export function cupName({ name, hidesNames }: Pick<Cup, 'name' | 'hidesNames'>): string {
  return hidesNames ? 'Server Cup' : asText(name);
}

/** As plain text, for a picture or a thread. */
export function entrantName({ hidesNames }: Cup, { name, seed }: CupEntrant): string {
  return hidesNames ? `Seed ${(seed ?? 0) + 1}` : name;
}

/** Ready for Markdown. Where names are hidden, it has the seed that the picture shows. */
export function entrantText({ hidesNames }: Cup, { name, seed, userId }: CupEntrant): string {
  if (!hidesNames || !userId) return asText(name);
  return `<@${userId}>${seed === null ? '' : ` (${seed + 1})`}`;
}
