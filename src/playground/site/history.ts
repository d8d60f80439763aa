import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import { topLevelComponent } from '../limits/components.ts';
import { snowflake } from '../limits/fields.ts';
import { embed } from '../limits/message.ts';
import { Message } from '../world/message.ts';
import type { Server } from '../world/server.ts';
import { SCROLLBACK } from './view.ts';

const SAVE_DELAY_MS = 100;

const savedMessage = z.object({
  id: snowflake,
  origin: z
    .object({ interactionId: snowflake, type: z.int(), userId: snowflake, command: z.string().optional() })
    .optional(),
  state: z.object({
    content: z.string(),
    embeds: z.array(embed),
    components: z.array(topLevelComponent),
    flags: z.int(),
    files: z.array(
      z.object({
        id: snowflake,
        name: z.string(),
        description: z.string().optional(),
        data: z.base64().transform((data) => Buffer.from(data, 'base64')),
      }),
    ),
    mentioned: z.array(z.string()),
    edits: z.int(),
    editedAt: z.number().optional(),
  }),
});

const savedHistory = z.object({
  version: z.literal(1),
  channels: z.array(
    z.object({ id: snowflake, name: z.string(), parentId: snowflake.optional(), messages: z.array(savedMessage) }),
  ),
});

/** Keeps a server's threads and messages in a file, so that boards are still there after a restart. */
export class History {
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly server: Server,
    private readonly file: string,
    private readonly warn: (problem: string) => void,
  ) {
    if (existsSync(file)) this.load();
    server.world.on('change', this.saveSoon);
  }

  close(): void {
    this.server.world.off('change', this.saveSoon);
    if (this.timer) this.save();
  }

  private readonly saveSoon = (): void => {
    this.timer ??= setTimeout(() => this.save(), SAVE_DELAY_MS);
  };

  private read(): z.output<typeof savedHistory>['channels'] {
    try {
      return savedHistory.parse(JSON.parse(readFileSync(this.file, 'utf8'))).channels;
    } catch {
      const aside = `${this.file}.unreadable-${Date.now()}`;
      renameSync(this.file, aside);
      this.warn(`The playground's messages could not be read, so its channels start empty. The file is now ${aside}.`);
      return [];
    }
  }

  private load(): void {
    const { channels } = this.server.world;
    for (const { id, name, parentId = '', messages } of this.read()) {
      const channel = channels.get(id) ?? channels.get(parentId)?.addThread(name, id);
      if (channel) for (const message of messages) new Message(channel, message.id, message.state, message.origin);
    }
  }

  private save(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const channels = this.server.channels.map(({ id, name, parent, messages }) => ({
      id,
      name,
      parentId: parent?.id,
      messages: messages.slice(-SCROLLBACK).map(({ id, origin, state }) => ({
        id,
        origin,
        state: { ...state, files: state.files.map((file) => ({ ...file, data: file.data.toString('base64') })) },
      })),
    }));
    try {
      mkdirSync(dirname(this.file), { recursive: true });
      writeFileSync(`${this.file}.new`, JSON.stringify({ version: 1, channels }));
      renameSync(`${this.file}.new`, this.file);
    } catch (error) {
      this.warn(`The playground's messages could not be saved: ${String(error)}`);
    }
  }
}
