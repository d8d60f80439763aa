import type { SlashCommandStringOption } from '@discordjs/builders';
import { type Format, formatOf } from '../../engines/tournament/index.ts';
import type { Host } from '../../host/host.ts';
import { Refusal } from '../../host/reply.ts';
import type { Options } from '../../host/request.ts';

/** Nine digits, which a custom id and a Postgres integer both hold. */
const SEEDS = 1_000_000_000;

export type Seeded = Format & { readonly seed: number };

export const rulesOption = (option: SlashCommandStringOption): SlashCommandStringOption =>
  option
    .setName('rules')
    .setDescription('How battles are fought; power if left out')
    .addChoices(
      { name: 'power: each uses its strongest move, which never misses', value: 'power' },
      { name: 'full: real battles, with misses, critical hits and status', value: 'full' },
    );

export const dataOption = (option: SlashCommandStringOption): SlashCommandStringOption =>
  option
    .setName('data')
    .setDescription('Whose stats, types and move powers; gen1 if left out')
    .addChoices(
      { name: 'gen1: as in Red and Blue', value: 'gen1' },
      { name: "modern: today's values, for the power rules only", value: 'modern' },
    );

export function chosenFormat(options: Options): Format | Refusal {
  return (
    formatOf(options.string('rules') ?? 'power', options.string('data') ?? 'gen1') ??
    new Refusal("The full rules are Generation 1's, and have no modern data. Pick `power`, or leave out `data`.")
  );
}

/** The seed is safe to show, since no rating or prize depends on these battles. */
export function withNewSeed(format: Format, host: Host): Seeded {
  return { ...format, seed: host.newRng().below(SEEDS) };
}

/** A custom id's subject. It is all that is needed to play the same battles again. */
export function subjectOf({ rules, data, seed }: Seeded): string {
  return `${rules}-${data}-${seed}`;
}

export function parseSubject(subject: string): Seeded | undefined {
  const [, rules = '', data = '', seed] = /^(\w+)-(\w+)-(\d{1,9})$/.exec(subject) ?? [];
  const format = formatOf(rules, data);
  return format && { ...format, seed: Number(seed) };
}
