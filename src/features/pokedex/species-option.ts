import type { SlashCommandStringOption } from '@discordjs/builders';
import { searchSpecies, type Species } from '../../engines/dex/index.ts';
import type { Suggestion } from '../../host/feature.ts';
import { Refusal } from '../../host/reply.ts';
import type { AutocompleteRequest, Options } from '../../host/request.ts';
import { asText } from '../../host/widgets/text.ts';
import { identifySpecies } from './identify.ts';

const LONGEST_ENTRY = 50;

export function dexLabel({ id, name }: Species): string {
  return `#${String(id).padStart(3, '0')} ${name}`;
}

export function speciesOption(
  name: string,
  description: string,
): (option: SlashCommandStringOption) => SlashCommandStringOption {
  return (option) =>
    option
      .setName(name)
      .setDescription(description)
      .setRequired(true)
      .setAutocomplete(true)
      .setMaxLength(LONGEST_ENTRY);
}

/** A suggestion's label is the plain name, since Discord's apps sometimes submit the label in place of the value. */
export function suggestSpeciesNames({ focused: { typed } }: AutocompleteRequest): Suggestion[] {
  const exact = identifySpecies(typed);
  const found = new Set([...('advice' in exact ? [] : [exact]), ...searchSpecies(typed)]);
  return [...found].map(({ name }) => ({ name, value: name }));
}

/** Members can send anything, offered or not. */
export function chosenSpecies(options: Options, name: string): Species | Refusal {
  const typed = options.string(name) ?? '';
  const found = identifySpecies(typed);
  return 'advice' in found ? new Refusal(`"${asText(typed)}" ${found.advice}`) : found;
}
