import type { RawFile } from '@discordjs/rest';
import type { RESTPatchAPIChannelMessageJSONBody } from 'discord-api-types/v10';
import type { Screen } from '../host/screen.ts';

export interface Payload {
  body: RESTPatchAPIChannelMessageJSONBody;
  files?: RawFile[];
}

/** Every part is given, because an edit keeps any part that is left out, and Discord pings every mention unless told not to. */
export function toPayload({ content = '', embeds = [], rows = [], files = [], pings = [] }: Screen): Payload {
  return {
    body: {
      content,
      embeds: embeds.map((embed) => embed.toJSON()),
      components: rows.map((row) => row.toJSON()),
      attachments: files.map(({ name, description }, index) => ({ id: String(index), filename: name, description })),
      allowed_mentions: { parse: [], users: pings },
    },
    files: files.length > 0 ? files : undefined,
  };
}
