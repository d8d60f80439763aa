import { EmbedBuilder, SlashCommandBuilder } from '@discordjs/builders';
import { ButtonStyle } from 'discord-api-types/v10';
import { customIds } from '../../host/custom-id.ts';
import type { Feature } from '../../host/feature.ts';
import type { Host } from '../../host/host.ts';
import { type Screen, showScreen } from '../../host/reply.ts';
import { button, buttonRows } from '../../host/widgets/controls.ts';

const helpId = customIds('help');
const COLOUR = 0x57ab5a;

/** One feature's page, or the front page that lists them all. */
function drawHelp({ features }: Host, pageId?: string): Screen {
  const pages = features.flatMap(({ help: ownPages = [] }) => ownPages);
  const front = {
    id: 'start',
    title: '🌿 Tallgrass',
    body: [
      'Everything is saved at every click, so you can leave and come back.',
      ...pages.map(({ title, summary }) => `**${title}**\n${summary}`),
      'Press a button for the rules.',
    ].join('\n\n'),
  };
  const shown = pages.find(({ id }) => id === pageId) ?? front;
  const tabs = [front, ...pages].map((page) =>
    button(
      helpId('page', { argument: page.id }),
      page.title,
      page === shown ? { style: ButtonStyle.Primary, disabled: true } : {},
    ),
  );
  return {
    embeds: [new EmbedBuilder().setColor(COLOUR).setTitle(shown.title).setDescription(shown.body)],
    rows: buttonRows(tabs, 2),
  };
}

export const help: Feature = {
  name: 'help',
  alwaysOpen: true,
  commands: [
    {
      definition: new SlashCommandBuilder()
        .setName('help')
        .setDescription('What you can play, and the rules of each game'),
      routes: { answers: 'private', run: (_, host) => showScreen('private', drawHelp(host)) },
    },
  ],
  routes: { page: { answers: 'update', run: (click, host) => showScreen('update', drawHelp(host, click.argument)) } },
};
