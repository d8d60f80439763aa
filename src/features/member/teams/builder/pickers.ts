import type { APISelectMenuOption } from 'discord-api-types/v10';
import { SPECIES, speciesById } from '../../../../engines/dex/index.ts';
import type { Row, Screen } from '../../../../host/screen.ts';
import { button, menuRow, OPTIONS_IN_A_MENU, row } from '../../../../host/widgets/controls.ts';
import { pageOf, pagingRows } from '../../../../host/widgets/paging.ts';
import {
  fullName,
  moveName,
  moveOption,
  plainName,
  speciesEmoji,
  speciesName,
  statsLine,
  typeList,
} from '../../../../libraries/pokemon/index.ts';
import { intl } from '../../../../text/language.ts';
import { t } from '../../../../text/messages.ts';
import type { PcPage } from '../../pc/index.ts';
import { teamId } from '../controls.ts';
import type { Recruit } from '../roster.ts';
import type { Team } from '../storage.ts';

/** A page has four menus, which leaves one row for buttons. */
const SPECIES_ON_A_PAGE = 4 * OPTIONS_IN_A_MENU;

const byLabel = (a: APISelectMenuOption, b: APISelectMenuOption): number =>
  intl(Intl.Collator).compare(a.label, b.label);
const rangeOf = (options: APISelectMenuOption[]): string =>
  [...new Set([options[0]?.label, options.at(-1)?.label])].join(' – ');

/**
 * Splits the options evenly between as few menus as possible. Each placeholder names that menu's first and last option.
 */
function menusOf(options: APISelectMenuOption[], idFor: (menu: number) => string): Row[] {
  const count = Math.ceil(options.length / OPTIONS_IN_A_MENU);
  const size = Math.ceil(options.length / count);
  return Array.from({ length: count }, (_, menu) => {
    const stretch = options.slice(menu * size, (menu + 1) * size);
    return menuRow(idFor(menu), stretch, { placeholder: rangeOf(stretch) });
  });
}

function speciesOptions(): APISelectMenuOption[] {
  return SPECIES.map(({ id, types }) => ({
    value: `${id}`,
    label: speciesName(id),
    description: typeList(types),
    emoji: { name: speciesEmoji(id) },
  })).sort(byLabel);
}

export function drawSpeciesPicker(team: Team, wanted: string): Screen {
  const options = speciesOptions();
  const optionsOn = (page: number): APISelectMenuOption[] =>
    options.slice(page * SPECIES_ON_A_PAGE, (page + 1) * SPECIES_ON_A_PAGE);
  const { index, count } = pageOf(wanted, options.length, SPECIES_ON_A_PAGE);
  const next = (index + 1) % count;
  return {
    content: `**${t('Which Pokémon?')}**`,
    rows: [
      ...menusOf(optionsOn(index), (menu) => teamId(team, 'add', menu)),
      row(
        button(teamId(team, 'species', next), t('More: {range}', { range: rangeOf(optionsOn(next)) })),
        button(teamId(team, 'build'), t('‹ Back')),
      ),
    ],
  };
}

export function drawMovePicker(team: Team, slot: number, index: number): Screen {
  const member = team.members[slot] as Recruit;
  const current = member.moves[index];
  const options = speciesById(member.species)
    .learnable.filter((move) => !member.moves.includes(move))
    .map(moveOption)
    .sort(byLabel);
  const pokemon = fullName(member);
  const question = current
    ? t('What should **{pokemon}** learn in place of **{move}**?', { pokemon, move: moveName(current) })
    : t('What should **{pokemon}** learn?', { pokemon });
  const buttons = [button(teamId(team, 'member', slot), t('‹ Back'))];
  if (current && member.moves.length > 1)
    buttons.push(button(teamId(team, 'forget', slot, index), t('Just forget it')));
  return {
    content: options.length > 0 ? question : t('**{pokemon}** has no other move to learn.', { pokemon }),
    rows: [...menusOf(options, (menu) => teamId(team, 'teach', slot, index, menu)), row(...buttons)],
  };
}

export function drawPcPicker(team: Team, { pokemon: catches, page, total }: PcPage): Screen {
  const back = row(button(teamId(team, 'build'), t('‹ Back')));
  if (total === 0)
    return {
      content: t("Bill's PC is empty. Catch some Pokémon with `/journey menu` or `/safari start`."),
      rows: [back],
    };

  const options = catches.map((caught) => ({
    value: caught.id,
    label: `${plainName(caught)} · ${t('Lv {level}', { level: caught.level })}`,
    description: t('DVs: {stats}', { stats: statsLine(caught.dvs) }),
    emoji: { name: speciesEmoji(caught.species) },
  }));
  const menu = menuRow(teamId(team, 'add-caught'), options, {
    placeholder: t('Catches {first}–{last} of {total}', {
      first: page.offset + 1,
      last: page.offset + catches.length,
      total,
    }),
  });
  return {
    content: t(
      "**Which catch?** The computer matches its level, and a duel raises both sides to level 100. It stays in Bill's PC too.",
    ),
    rows: [menu, ...pagingRows(page, (wanted) => teamId(team, 'pc', wanted)), back],
  };
}
