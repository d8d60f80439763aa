import {
  ActionRowBuilder,
  ButtonBuilder,
  type MessageActionRowComponentBuilder,
  StringSelectMenuBuilder,
} from '@discordjs/builders';
import { type APISelectMenuOption, ButtonStyle } from 'discord-api-types/v10';
import type { Row } from '../screen.ts';
import { clip } from './text.ts';

export const BUTTONS_IN_A_ROW = 5;
export const OPTIONS_IN_A_MENU = 25;
const LONGEST_IN_A_MENU = 100;

export interface ButtonLook {
  style?: Exclude<ButtonStyle, ButtonStyle.Link | ButtonStyle.Premium>;
  emoji?: string;
  disabled?: boolean;
}

export const PRIMARY = { style: ButtonStyle.Primary } as const;
export const DANGER = { style: ButtonStyle.Danger } as const;

export function button(
  customId: string,
  label: string,
  { style = ButtonStyle.Secondary, emoji, disabled }: ButtonLook = {},
): ButtonBuilder {
  return new ButtonBuilder({ custom_id: customId, label, style, disabled, emoji: emoji ? { name: emoji } : undefined });
}

export function row(...controls: MessageActionRowComponentBuilder[]): Row {
  return new ActionRowBuilder<MessageActionRowComponentBuilder>().addComponents(controls);
}

/** A select menu, which takes a whole row. One option is chosen, unless `least` and `most` say otherwise. */
export function menuRow(
  customId: string,
  options: APISelectMenuOption[],
  { placeholder, least, most }: { placeholder?: string; least?: number; most?: number } = {},
): Row {
  // Discord would refuse the whole message for one text that a translation has made too long.
  const fitted = options.map((option) => ({
    ...option,
    label: clip(option.label, LONGEST_IN_A_MENU),
    description: option.description && clip(option.description, LONGEST_IN_A_MENU),
  }));
  return row(
    new StringSelectMenuBuilder({
      custom_id: customId,
      options: fitted,
      placeholder,
      min_values: least,
      max_values: most,
    }),
  );
}

/** A menu of as many of these options as fit. Discord refuses an empty menu, so with no options there is no row. */
export function menuIfAny(customId: string, placeholder: string, options: APISelectMenuOption[]): Row[] {
  return options.length > 0 ? [menuRow(customId, options.slice(0, OPTIONS_IN_A_MENU), { placeholder })] : [];
}

/** Lays the buttons out in as many rows as they need. */
export function buttonRows(buttons: ButtonBuilder[], perRow = BUTTONS_IN_A_ROW): Row[] {
  const rows: Row[] = [];
  for (let first = 0; first < buttons.length; first += perRow) rows.push(row(...buttons.slice(first, first + perRow)));
  return rows;
}
