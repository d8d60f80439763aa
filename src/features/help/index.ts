import { EmbedBuilder } from '@discordjs/builders';
import { ButtonStyle } from 'discord-api-types/v10';
import { commandRoute } from '../../host/command.ts';
import { customIds } from '../../host/custom-id.ts';
import type { Feature } from '../../host/feature.ts';
import type { Host } from '../../host/host.ts';
import { showScreen } from '../../host/reply.ts';
import type { Screen } from '../../host/screen.ts';
import { button, buttonRows, menuRow } from '../../host/widgets/controls.ts';

const helpId = customIds('help');
const COLOUR = 0x57ab5a;
const STARTS_IN_A_ROW = 3;

/** One feature's page, or the front page that lists them all. */
function drawHelp({ features }: Host, pageId?: string): Screen {
  const pages = features.flatMap(({ help: ownPages = [] }) => ownPages);
  const front = {
    id: 'start',
    title: '🌿 Tallgrass',
    body: [
      'Every click is saved. Pokémon battles have a turn clock; Safari and Plants wait for you.\n',
      ...pages.map(({ title, summary }) => `**${title}**\n${summary}`),
      '\n-# Admins choose the channels, games and turn clock with `/admin settings`.',
    ].join('\n'),
  };
  const shown = pages.find(({ id }) => id === pageId) ?? front;
  const others = [front, ...pages]
    .filter((page) => page !== shown)
    .map(({ id, title }) => ({ label: title, value: id }));
  const starts = pages
    .filter((page) => shown === front || page === shown)
    .flatMap(({ start }) =>
      start ? button(start.customId, start.label, { emoji: start.emoji, style: ButtonStyle.Primary }) : [],
    );
  const menu = menuRow(helpId('page'), others, { placeholder: 'Read the rules of…' });
  return {
    embeds: [new EmbedBuilder().setColor(COLOUR).setTitle(shown.title).setDescription(shown.body)],
    rows: [...buttonRows(starts, STARTS_IN_A_ROW), menu],
  };
}

export const help: Feature = {
  name: 'help',
  alwaysOpen: true,
  commands: [
    {
      name: 'help',
      ...commandRoute({
        description: 'What you can play, and the rules of each game',
        answers: 'private',
        run: (_, host) => showScreen('private', drawHelp(host)),
      }),
    },
  ],
  routes: { page: { answers: 'update', run: (click, host) => showScreen('update', drawHelp(host, click.values[0])) } },
};
