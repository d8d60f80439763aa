import { ActionRowBuilder, ButtonBuilder, type MessageActionRowComponentBuilder } from '@discordjs/builders';
import { ButtonStyle } from 'discord-api-types/v10';
import type { Row } from '../reply.ts';

const BUTTONS_IN_A_ROW = 5;

export interface ButtonLook {
  style?: Exclude<ButtonStyle, ButtonStyle.Link | ButtonStyle.Premium>;
  emoji?: string;
  disabled?: boolean;
}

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

/** As many rows as the buttons need; none for none. */
export function buttonRows(buttons: ButtonBuilder[], perRow = BUTTONS_IN_A_ROW): Row[] {
  const rows: Row[] = [];
  for (let first = 0; first < buttons.length; first += perRow) rows.push(row(...buttons.slice(first, first + perRow)));
  return rows;
}
