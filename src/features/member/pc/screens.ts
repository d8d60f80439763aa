import {
  type ButtonBuilder,
  EmbedBuilder,
  LabelBuilder,
  type ModalBuilder,
  StringSelectMenuBuilder,
} from '@discordjs/builders';
import type { APISelectMenuOption } from 'discord-api-types/v10';
import { SPECIES, speciesById } from '../../../engines/dex/index.ts';
import { MAX_DV, statsOf } from '../../../engines/gen1/team.ts';
import { LEAGUE_BATTLES, STARTER_AREA } from '../../../engines/journey/index.ts';
import { type OwnedPokemon, tradeEvolutionOf } from '../../../engines/pokemon/index.ts';
import { customIds } from '../../../host/custom-id.ts';
import type { DrawContext } from '../../../host/match/match.ts';
import type { Row, Screen } from '../../../host/screen.ts';
import { STRIPE } from '../../../host/widgets/colours.ts';
import { button, DANGER, menuRow, PRIMARY, row } from '../../../host/widgets/controls.ts';
import { modal } from '../../../host/widgets/modal.ts';
import { pagingRows } from '../../../host/widgets/paging.ts';
import { asText, clip, unbroken } from '../../../host/widgets/text.ts';
import {
  calledName,
  moveList,
  numberTwins,
  shinyMark,
  speciesEmoji,
  speciesName,
  STAT_NAMES,
  typeName,
} from '../../../libraries/pokemon/index.ts';
import { t } from '../../../text/messages.ts';
import { originName } from './areas.ts';
import { type Bookmark, ORDERS, PC_ORDERS, pcId, type PcOrder, type PcPage, totalDvs, writeBookmark } from './list.ts';
import type { PokedexCounts } from './owned-species.ts';
import { PC_CAPACITY, type PcPokemon, STATS } from './storage.ts';

const safariId = customIds('safari');
const journeyId = customIds('journey');

/** Discord refuses a form whose hint is longer. */
const LONGEST_HINT = 100;
const MOST_DVS = MAX_DV * STATS.length;

type Named = Pick<OwnedPokemon, 'species' | 'level' | 'nickname' | 'isShiny'>;

/** Names a Pokémon in Markdown. */
export function pokemonLine({ species, level, nickname, isShiny }: Named): string {
  const name = speciesName(species);
  const names = nickname ? `**${asText(nickname)}** · ${name}` : `**${name}**`;
  return `${shinyMark(isShiny)}${names} · ${t('Lv {level}', { level })}`;
}

/** Names a Pokémon in plain text, because a menu reads no Markdown. */
function pokemonLabel({ species, level, nickname, isShiny }: Named): string {
  return shinyMark(isShiny) + [nickname, speciesName(species), t('Lv {level}', { level })].filter(Boolean).join(' · ');
}

function dvSummary(pokemon: OwnedPokemon): string {
  return t('DVs {total} of {most}', { total: totalDvs(pokemon), most: MOST_DVS });
}

/**
 * Makes menu options that tell apart Pokémon of the same species and level. A note from `noteOn` replaces the moves.
 */
export function pokemonOptions(
  pokemon: readonly OwnedPokemon[],
  noteOn: (each: OwnedPokemon) => string | undefined = () => undefined,
): APISelectMenuOption[] {
  const labels = numberTwins(pokemon.map(pokemonLabel));
  return pokemon.map((each, index) => {
    const place = each.partySlot === null ? [] : [t('Party place {number}', { number: each.partySlot + 1 })];
    return {
      value: each.id,
      label: labels[index]!,
      description: clip(
        [...place, t('DVs {total}', { total: totalDvs(each) }), noteOn(each) ?? moveList(each.moves)].join(' · '),
        100,
      ),
      emoji: { name: speciesEmoji(each.species) },
    };
  });
}

/** The facts that would make a member think twice before releasing this Pokémon. */
export function releaseWarnings({ partySlot, area, tradedAt, isShiny }: PcPokemon): string[] {
  const isStarter = area === STARTER_AREA && !tradedAt;
  return [
    ...(isShiny ? [t('Shiny')] : []),
    ...(isStarter ? [t('Your starter')] : []),
    ...(partySlot === null ? [] : [t('In your party')]),
  ];
}

export function pcButton(): ButtonBuilder {
  return button(pcId('open-pc'), t("Bill's PC"));
}

export function backToPcRow(from: Bookmark): Row {
  return row(button(pcId('pc', from), t('‹ Back')));
}

function pokemonCard(pokemon: PcPokemon, { spriteUrl }: DrawContext): EmbedBuilder {
  const species = speciesById(pokemon.species);
  const stats = statsOf(pokemon);
  const statLines = STATS.map((stat) =>
    t('{stat} **{value}** · DV {dv}', {
      stat: stat === 'hp' ? t('stat|HP') : STAT_NAMES[stat](),
      value: stats[stat],
      dv: pokemon.dvs[stat],
    }),
  );
  const talent = t('Inborn talent: DVs {total} of {most}', { total: totalDvs(pokemon), most: MOST_DVS });
  const inParty = pokemon.partySlot === null ? '' : ` · ${t('in the party')}`;
  return new EmbedBuilder()
    .setColor(STRIPE.gold)
    .setThumbnail(spriteUrl(species.id) ?? null)
    .setDescription(`${pokemonLine(pokemon)}\n${species.types.map(typeName).join(' / ')}${inParty}`)
    .addFields(
      { name: t('Moves'), value: moveList(pokemon.moves) },
      { name: t('Stats'), value: [...statLines, `-# ${talent}`].join('\n') },
    )
    .setFooter({ text: originName(pokemon) })
    .setTimestamp(pokemon.caughtAt);
}

function menuOptions({ pokemon, page }: PcPage): APISelectMenuOption[] {
  return pokemon.map((each, index) => ({
    value: each.id,
    label: `${page.offset + index + 1}. ${pokemonLabel(each)}`,
    description: [...releaseWarnings(each), dvSummary(each)].join(' · '),
  }));
}

/** It is empty until the member has owned a shiny. */
export function shinyCount({ shiny }: PokedexCounts): string[] {
  return shiny > 0 ? [t('✨ {count, plural, one {# shiny} other {# shinies}}', { count: shiny })] : [];
}

export function drawPc(contents: PcPage, order: PcOrder, pokedex: PokedexCounts): Screen {
  const { pokemon, page, total } = contents;
  const here = { order, page: page.index };
  const lines = pokemon.map((each, index) => {
    // A line sorted by DVs leaves out the species and the level, because it would otherwise wrap on a phone.
    const name = asText(calledName(each));
    const line = order === 'dvs' ? `**${name}** · ${t('DVs {total}', { total: totalDvs(each) })}` : pokemonLine(each);
    return `\`${page.offset + index + 1}\` ${line}${each.partySlot === null ? '' : ` · ${t('in the party|party')}`}`;
  });
  const empty = t('Nothing is stored here. Whatever you catch on the Journey or in the Safari Zone will be.');
  const embed = new EmbedBuilder()
    .setColor(STRIPE.blue)
    .setTitle(`💻 ${t("Bill's PC")}`)
    .setDescription(
      [
        [
          t('**{owned} of {all}** species owned', { owned: pokedex.owned, all: SPECIES.length }),
          ...shinyCount(pokedex),
        ].join(' · '),
        ...(total > 0 ? lines : [empty]),
      ].join('\n'),
    )
    .setFooter({
      text: [
        t('Page {page} of {pages}', { page: page.index + 1, pages: page.count }),
        t('{total, number} of {capacity, number} stored', { total, capacity: PC_CAPACITY }),
      ].join(' · '),
    });

  const species = button(safariId('species', { argument: writeBookmark(here) }), t('button|Safari species'));
  const orders = PC_ORDERS.map((each) => ({ value: each, label: ORDERS[each].label(), default: each === order }));
  // This menu is the bottom row. Every button that leads here is in a bottom row too, so a double tap only opens it.
  const sorting = menuRow(pcId('sort'), orders);
  if (total === 0) {
    const gate = button(safariId('gate'), t('button|To the gate'), PRIMARY);
    return { embeds: [embed], rows: [row(gate), row(species), sorting] };
  }
  return {
    embeds: [embed],
    rows: [
      menuRow(pcId('catch', here), menuOptions(contents), { placeholder: t('See, rename or release one') }),
      ...pagingRows(page, (wanted) => pcId('pc', { order, page: wanted })),
      row(species, button(pcId('ask-release-many', here), t('button|Release several'))),
      sorting,
    ],
  };
}

export function drawPokemon(pokemon: PcPokemon, from: Bookmark, context: DrawContext): Screen {
  const id = (route: string): string => pcId(route, from, pokemon.id);
  const into = tradeEvolutionOf(pokemon);
  const join = button(journeyId('recruit', { argument: pokemon.id }), t('button|Add to party'));
  const evolve = into ? [row(button(id('evolve'), t('button|Evolve'), { ...PRIMARY, emoji: '✨' }))] : [];
  return {
    content: into ? t('After its trade, it can evolve into **{pokemon}**.', { pokemon: speciesName(into) }) : undefined,
    embeds: [pokemonCard(pokemon, context)],
    rows: [
      ...evolve,
      row(
        button(id('ask-nickname'), pokemon.nickname ? t('button|Rename') : t('button|Nickname')),
        button(id('share-catch'), t('Share')),
        button(id('ask-release'), t('button|Release')),
      ),
      backToPcRow(from).addComponents(pokemon.partySlot === null ? [join] : []),
    ],
  };
}

interface ReleaseQuestion {
  leaving: PcPokemon[];
  /** How many battles the member's League run has won, if a party member is leaving. Otherwise it is 0. */
  leagueWins: number;
  /** The custom id of the button that releases them. */
  releaseId: string;
}

/** The question's only row is below where Release was, so a double tap releases nothing. */
export function drawReleaseQuestion(
  { leaving, leagueWins, releaseId }: ReleaseQuestion,
  from: Bookmark,
  context: DrawContext,
): Screen {
  const only = leaving.length === 1 ? leaving[0] : undefined;
  const lines = [
    t(
      "{count, plural, =1 {Release this Pokémon? You can't get it back.} other {Release these # Pokémon? You can't get them back.}}",
      { count: leaving.length },
    ),
    ...leaving.map(
      (each) =>
        `- ${[pokemonLine(each), ...releaseWarnings(each).map((warning) => unbroken(`⚠️ ${warning}`))].join(' · ')}`,
    ),
    ...(leagueWins > 0
      ? [
          `⚠️ ${t('Your League run stands at {wins} of {battles}. It goes on with a smaller party, and adding another Pokémon starts it again.', { wins: leagueWins, battles: LEAGUE_BATTLES })}`,
        ]
      : []),
    `-# ${t('Your count of species stays, and so do any copies in `/team list`.')}`,
  ];
  return {
    content: lines.join('\n'),
    embeds: only ? [pokemonCard(only, context)] : [],
    rows: [
      row(
        button(pcId('pc', from), only ? t('button|Keep it') : t('button|Keep them'), PRIMARY),
        button(releaseId, t('button|Release for good'), DANGER),
      ),
    ],
  };
}

export function releaseManyModal(contents: PcPage, from: Bookmark): ModalBuilder {
  const menu = new StringSelectMenuBuilder()
    .setCustomId('catches')
    .addOptions(menuOptions(contents))
    .setMaxValues(contents.pokemon.length);
  const warning = t(
    "at most a hundred characters|You can't get them back. You will be asked again about your starter or a party member.",
  );
  const question = new LabelBuilder()
    .setLabel(t('Pokémon to release'))
    .setDescription(clip(warning, LONGEST_HINT))
    .setStringSelectMenuComponent(menu);
  return modal(pcId('release', from), t('Release from this page'), question);
}

export function drawShared(userId: string, pokemon: PcPokemon, context: DrawContext): Screen {
  const member = `<@${userId}>`;
  const isSafariCatch = pokemon.version !== undefined && !pokemon.wasTraded;
  return {
    content: isSafariCatch
      ? t('{member} caught this in the Safari Zone!', { member })
      : t('{member} shows off a Pokémon.', { member }),
    embeds: [pokemonCard(pokemon, context)],
    rows: [row(isSafariCatch ? button(safariId('gate'), t('Visit the Safari Zone'), { emoji: '🌾' }) : pcButton())],
  };
}
