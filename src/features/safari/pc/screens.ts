import { EmbedBuilder, LabelBuilder, ModalBuilder, StringSelectMenuBuilder } from '@discordjs/builders';
import { type APISelectMenuOption, ButtonStyle } from 'discord-api-types/v10';
import { moveById, movesAtLevel, speciesById, type SpeciesId, type Stats } from '../../../engines/dex/index.ts';
import { MAX_DV } from '../../../engines/gen1/team.ts';
import { type Habitat, slotsOf, ZONE_SPECIES } from '../../../engines/safari/habitats.ts';
import { speciesName, wildStats } from '../../../engines/safari/wild.ts';
import { AREAS, RODS, type Version, VERSIONS } from '../../../engines/safari/zone.ts';
import type { DrawContext } from '../../../host/match/match.ts';
import type { Row, Screen } from '../../../host/screen.ts';
import { button, menuRow, row } from '../../../host/widgets/controls.ts';
import { pagingRows } from '../../../host/widgets/paging.ts';
import { safariId, shareCatchButton } from '../controls.ts';
import { AREA_NAMES, catchLabel, catchLine, COLOURS, placeName, ROD_NAMES, VERSION_LOOKS } from '../wording.ts';
import { type Bookmark, ORDER_NAMES, PC_ORDERS, pcId } from './bookmark.ts';
import { type Catch, PC_CAPACITY, type PcOrder, type PcPage } from './storage.ts';

const STAT_NAMES: [keyof Stats, string][] = [
  ['hp', 'HP'],
  ['attack', 'Attack'],
  ['defense', 'Defense'],
  ['speed', 'Speed'],
  ['special', 'Special'],
];

function dvSummary({ dvs }: Catch): string {
  const total = STAT_NAMES.reduce((sum, [stat]) => sum + dvs[stat], 0);
  return `DVs ${total} of ${MAX_DV * STAT_NAMES.length}`;
}

export function catchCard(caught: Catch, { spriteUrl }: DrawContext): EmbedBuilder {
  const species = speciesById(caught.species);
  const stats = wildStats(caught);
  const statLines = STAT_NAMES.map(([stat, name]) => `${name} **${stats[stat]}** · DV ${caught.dvs[stat]}`);
  const moves = movesAtLevel(species, caught.level).map((move) => moveById(move).name);
  return new EmbedBuilder()
    .setColor(COLOURS.caught)
    .setThumbnail(spriteUrl(species.id) ?? null)
    .setDescription(`${catchLine(caught)}\n${species.types.join(' / ')}`)
    .addFields(
      { name: 'Moves', value: moves.join(', ') },
      { name: 'Stats', value: [...statLines, `-# Inborn talent: ${dvSummary(caught)}`].join('\n') },
    )
    .setFooter({ text: placeName(caught) })
    .setTimestamp(caught.caughtAt);
}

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

function backRow(from: Bookmark): Row {
  return row(button(pcId('pc', from), '‹ Back to the PC'));
}

export function drawCatch(caught: Catch, from: Bookmark, context: DrawContext): Screen {
  return {
    embeds: [catchCard(caught, context)],
    rows: [
      row(button(pcId('ask-nickname', from, caught.id), 'Rename', { emoji: '✏️' }), shareCatchButton(caught.id)),
      backRow(from).addComponents(button(pcId('ask-release', from, caught.id), 'Release')),
    ],
  };
}

/** The safe button takes the row that Release was in, so that a doubled tap releases nothing. */
export function drawReleaseQuestion(caught: Catch, from: Bookmark, context: DrawContext): Screen {
  return {
    content: "Release this Pokémon? You can't get it back. Your teams and your count of species stay as they are.",
    embeds: [catchCard(caught, context)],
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

/** Where a species lives in one version, or nothing if it is not there. */
function habitatsText(species: SpeciesId, version: Version): string {
  const livesIn = (habitat: Habitat): boolean => slotsOf(habitat).some((slot) => slot.species === species);
  return [undefined, ...RODS]
    .flatMap((rod) => {
      const areas = AREAS.filter((area) => livesIn({ version, area, rod }));
      const where = areas.length === AREAS.length ? 'any area' : areas.map((area) => AREA_NAMES[area]).join(', ');
      if (areas.length === 0) return [];
      if (!rod) return [where];
      return [areas.length === AREAS.length ? ROD_NAMES[rod] : `${ROD_NAMES[rod]} in ${where}`];
    })
    .join(', ');
}

/** Versions with the same habitats are listed together. */
function whereToLook(species: SpeciesId): string {
  const versionsByHabitats = new Map<string, string>();
  for (const version of VERSIONS) {
    const where = habitatsText(species, version);
    if (where) versionsByHabitats.set(where, (versionsByHabitats.get(where) ?? '') + VERSION_LOOKS[version].emoji);
  }
  return [...versionsByHabitats].map(([where, versions]) => `${versions} ${where}`).join(' ');
}

export function drawSpecies(caught: SpeciesId[], from: Bookmark): Screen {
  const have = ZONE_SPECIES.filter((species) => caught.includes(species));
  const missing = ZONE_SPECIES.filter((species) => !caught.includes(species));
  const paragraphs = [
    have.length > 0 && `✅ ${have.map((species) => speciesName({ species })).join(', ')}`,
    missing.length > 0 ? 'Still to catch, and where:' : 'That is every species in the Zone. The warden is speechless.',
  ].filter(Boolean);
  const hints = missing.map((species) => `**${speciesName({ species })}** ${whereToLook(species)}`);
  const embed = new EmbedBuilder()
    .setColor(COLOURS.pc)
    .setTitle(`📖 ${have.length} of ${ZONE_SPECIES.length} species caught`)
    .setDescription([paragraphs.join('\n\n'), ...hints].join('\n'))
    .setFooter({ text: 'The dots are versions: Red, Blue and Yellow. A species still counts after a release.' });
  return { embeds: [embed], rows: [backRow(from)] };
}
