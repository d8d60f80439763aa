import { EmbedBuilder } from '@discordjs/builders';
import { pictureOf, type Row, type Screen } from '../../host/screen.ts';
import { plantsPainter, type Scene } from './art/scenes.ts';

/** A screen of Plants. */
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

export function toScreen({ title, body, colour = LEAF_GREEN, scene, note, rows }: Page): Screen {
  const paragraphs = body.map((lines) => [lines].flat().filter(Boolean).join('\n')).filter(Boolean);
  const color = Number.parseInt(colour.slice(1), 16);
  const embeds = [new EmbedBuilder({ color, title, description: paragraphs.join('\n\n') })];
  if (note) embeds.push(new EmbedBuilder({ color, description: note }));
  return { embeds, picture: scene && pictureOf(plantsPainter, scene), rows };
}
