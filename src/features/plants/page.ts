import { EmbedBuilder } from '@discordjs/builders';
import type { Host } from '../../host/host.ts';
import { missingPermissions } from '../../host/permissions.ts';
import type { Row, Screen } from '../../host/reply.ts';
import type { Request } from '../../host/request.ts';
import { picture } from './art/pictures.ts';
import type { Scene } from './art/scenes.ts';

/** A screen of Plants, with its picture named and not yet drawn. */
export interface Page {
  title: string;
  /** Each is a paragraph or the lines of one. Empty ones are left out. */
  body: (string | string[])[];
  colour?: string;
  scene?: Scene;
  /** What the last click did. It sits just above the buttons, where the player is looking. */
  note?: string;
  rows: Row[];
}

const LEAF_GREEN = '#57ab5a';
/** In a rush, a page without its picture is better than one that keeps its player waiting. */
const LONGEST_QUEUE = 3;
const PICTURE_NAME = 'plants.png';

/** The page without its picture. */
export function toScreen({ title, body, colour = LEAF_GREEN, note, rows }: Page): Screen {
  const paragraphs = body.map((lines) => [lines].flat().filter(Boolean).join('\n')).filter(Boolean);
  const color = Number.parseInt(colour.slice(1), 16);
  const embeds = [new EmbedBuilder({ color, title, description: paragraphs.join('\n\n') })];
  if (note) embeds.push(new EmbedBuilder({ color, description: note }));
  return { embeds, rows };
}

/** Every page reads well without its picture, so one that can't be drawn or sent is left out. */
export async function illustrate(page: Page, request: Request, { log, workers }: Host): Promise<Screen> {
  const screen = toScreen(page);
  const embed = screen.embeds?.[0];
  if (!page.scene || !embed) return screen;
  if (missingPermissions(request, ['Attach Files']).length > 0) {
    embed.setFooter({ text: 'To see the pictures, ask an admin to give me Attach Files in this channel.' });
    return screen;
  }
  if (workers.load('picture') >= LONGEST_QUEUE) return screen;
  try {
    const data = await picture(workers, page.scene);
    embed.setImage(`attachment://${PICTURE_NAME}`);
    return { ...screen, files: [{ name: PICTURE_NAME, data }] };
  } catch (error) {
    log.error({ err: error, scene: page.scene.kind }, 'A picture could not be drawn');
    return screen;
  }
}
