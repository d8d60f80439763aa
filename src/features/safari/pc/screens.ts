import { EmbedBuilder, LabelBuilder, ModalBuilder, StringSelectMenuBuilder } from '@discordjs/builders';
import { type APISelectMenuOption, ButtonStyle } from 'discord-api-types/v10';
import { ZONE_SPECIES } from '../../../engines/safari/habitats.ts';
import type { Scenery } from '../../../host/match/game.ts';
import type { Row, Screen } from '../../../host/reply.ts';
import { button, menuRow, row } from '../../../host/widgets/controls.ts';
import { pagingRows } from '../../../host/widgets/paging.ts';
import { safariId, shareCatchButton } from '../controls.ts';
import { catchLabel, catchLine, COLOURS } from '../wording.ts';
import { type Bookmark, ORDER_NAMES, PC_ORDERS, pcId } from './bookmark.ts';
import { catchCard, dvSummary } from './catch-card.ts';
import { type Catch, PC_CAPACITY, type PcOrder, type PcPage } from './storage.ts';

function catchOptions({ catches, page }: PcPage): APISelectMenuOption[] {
  return catches.map((caught, index) => ({
    value: caught.id,
    label: `${page.offset + index + 1}. ${catchLabel(caught)}`,
    description: dvSummary(caught),
  }));
}

export function drawPc(contents: PcPage, order: PcOrder, speciesCaught: number): Screen {
  const { catches, page, total } = contents;
  const here = { order, page: page.index };
  const lines = catches.map(
    (caught, index) =>
      `\`${page.offset + index + 1}\` ${catchLine(caught)}${order === 'dvs' ? ` · ${dvSummary(caught)}` : ''}`,
  );
  const embed = new EmbedBuilder()
    .setColor(COLOURS.pc)
    .setTitle("💻 Bill's PC")
    .setDescription(
      [
        `**${speciesCaught} of ${ZONE_SPECIES.length}** species caught`,
        '',
        ...(catches.length > 0 ? lines : ['Nothing is stored here. Whatever you catch in the Safari Zone will be.']),
      ].join('\n'),
    )
    .setFooter({
      text: `Page ${page.index + 1} of ${page.count} · ${total.toLocaleString('en')} of ${PC_CAPACITY.toLocaleString('en')} stored`,
    });

  const species = button(pcId('species', here), 'Species', { emoji: '📖' });
  if (catches.length === 0) {
    return {
      embeds: [embed],
      rows: [row(button(safariId('gate'), 'To the gate', { style: ButtonStyle.Primary }), species)],
    };
  }
  const orders = PC_ORDERS.map((each) => ({ value: each, label: ORDER_NAMES[each], default: each === order }));
  return {
    embeds: [embed],
    rows: [
      menuRow(pcId('catch', here), catchOptions(contents), { placeholder: 'See, rename or release one' }),
      ...pagingRows(page, (wanted) => pcId('pc', { order, page: wanted })),
      menuRow(safariId('sort'), orders),
      row(species, button(pcId('ask-release-many', here), 'Release several')),
    ],
  };
}

export function backRow(from: Bookmark): Row {
  return row(button(pcId('pc', from), '‹ Back to the PC'));
}

export function drawCatch(caught: Catch, from: Bookmark, scenery: Scenery): Screen {
  return {
    embeds: [catchCard(caught, scenery)],
    rows: [
      row(button(pcId('ask-nickname', from, caught.id), 'Rename', { emoji: '✏️' }), shareCatchButton(caught.id)),
      backRow(from).addComponents(button(pcId('ask-release', from, caught.id), 'Release')),
    ],
  };
}

/** The safe button takes the row that Release was in, so that a doubled tap releases nothing. */
export function drawReleaseQuestion(caught: Catch, from: Bookmark, scenery: Scenery): Screen {
  return {
    content: "Release this Pokémon? You can't get it back. Your teams and your count of species stay as they are.",
    embeds: [catchCard(caught, scenery)],
    rows: [
      row(button(pcId('release', from, caught.id), 'Release for good', { style: ButtonStyle.Danger })),
      row(button(pcId('catch', from, caught.id), 'Keep it', { style: ButtonStyle.Primary })),
    ],
  };
}

export function releaseManyModal(contents: PcPage, from: Bookmark): ModalBuilder {
  const menu = new StringSelectMenuBuilder()
    .setCustomId('catches')
    .addOptions(catchOptions(contents))
    .setMaxValues(contents.catches.length);
  const question = new LabelBuilder()
    .setLabel('Pokémon to release')
    .setDescription("You can't get them back. Your teams and your count of species stay as they are.")
    .setStringSelectMenuComponent(menu);
  return new ModalBuilder()
    .setCustomId(pcId('release', from))
    .setTitle('Release from this page')
    .addLabelComponents(question);
}
