// The pages for rumours, which lead to gifts, trades and rare Pokémon, and for the Pokédex.
import { SPECIES, type SpeciesId } from '../../../../engines/dex/index.ts';
import {
  chapterOf,
  held,
  LEAGUE_BATTLES,
  LEAGUE_CHAPTER,
  leagueWins,
  mayUse,
  openRumours,
  partyOf,
  PLACES,
  type Rumour,
  RUMOURS,
  type Source,
  sourcesOf,
  type Trainer,
} from '../../../../engines/journey/index.ts';
import type { Evolution } from '../../../../engines/pokemon/index.ts';
import { oneOf } from '../../../../host/custom-id.ts';
import { Refusal } from '../../../../host/refusal.ts';
import { button, menuIfAny, OPTIONS_IN_A_MENU, PRIMARY, row } from '../../../../host/widgets/controls.ts';
import { itemsOn, pageOf, pagingRows } from '../../../../host/widgets/paging.ts';
import {
  itemName,
  money,
  PLACE_NAMES,
  RUMOUR_PLACES,
  speciesEmoji,
  speciesName,
} from '../../../../libraries/pokemon/index.ts';
import { t } from '../../../../text/messages.ts';
import { countPokedex, pokemonOptions, readPc, shinyCount } from '../../../member/pc/index.ts';
import { actionId, mapButton, pageId, tabs } from '../controls.ts';
import { lineupPicture } from '../pictures/index.ts';
import { RUMOUR_LINES } from '../rumour-lines.ts';
import { NOT_ON_OFFER, prizeOf } from '../wording.ts';
import { type DrawPage } from './page.ts';

const DEX_LINES = 10;

function termsOf(rumour: Rumour): string {
  if (rumour.kind === 'trade') return t('terms|a trade for your {pokemon}', { pokemon: speciesName(rumour.wants) });
  if (rumour.kind === 'encounter') return t('terms|wild, at level {level}', { level: rumour.level });
  return rumour.kind === 'gift' && rumour.price > 0
    ? t('terms|for {money}', { money: money(rumour.price) })
    : t('terms|a gift');
}

function offerLine(rumour: Rumour): string {
  return t('**{prize}**, {terms}', { prize: prizeOf(rumour), terms: termsOf(rumour) });
}

export const rumoursPage: DrawPage = ({ journey }) => {
  // Players leave trades undone for longest, so trades go last.
  const open = openRumours(journey)
    .toReversed()
    .sort((a, b) => Number(RUMOURS[a].kind === 'trade') - Number(RUMOURS[b].kind === 'trade'));
  const options = open.map((id) => ({
    value: id,
    label: prizeOf(RUMOURS[id]),
    description: t('{place}: {terms}', { place: RUMOUR_PLACES[id](), terms: termsOf(RUMOURS[id]) }),
  }));
  return {
    title: `💬 ${t('Rumours')}`,
    lines: [
      ...open.slice(0, DEX_LINES).map((id) => offerLine(RUMOURS[id])),
      open.length > DEX_LINES &&
        t('rumours|…and {count, plural, one {# more} other {# more}}.', { count: open.length - DEX_LINES }),
      open.length === 0 && t('All is quiet.'),
      `-# ${t('People tell you more with every badge.')}`,
    ],
    rows: [
      ...menuIfAny(pageId('rumour'), t('a rumour|Follow one up'), options),
      ...menuIfAny(pageId('rumour', 'more'), t('More rumours'), options.slice(OPTIONS_IN_A_MENU)),
      tabs(),
    ],
  };
};

/** What trading a party member away would do to a League run. */
function leagueWarning(trainer: Trainer): string | undefined {
  if (leagueWins(trainer) === 0) return undefined;
  const run = { wins: leagueWins(trainer), battles: LEAGUE_BATTLES };
  return partyOf(trainer).length === 1
    ? `⚠️ ${t('Trading your only party member ends your League run at {wins} of {battles}.', run)}`
    : `⚠️ ${t('If you trade a party member, your League run, at {wins} of {battles}, goes on with one fewer.', run)}`;
}

export const rumourPage: DrawPage = async ({ journey, parts, db }) => {
  const id = oneOf(openRumours(journey), parts.at(-1));
  if (!id) return new Refusal(NOT_ON_OFFER);
  const rumour: Rumour = RUMOURS[id];
  const claim = actionId(journey, 'claim', id);
  const back = button(pageId('rumours'), t('‹ Back'));
  const page = {
    title: `💬 ${RUMOUR_PLACES[id]()}`,
    lines: [RUMOUR_LINES[id](), `${offerLine(rumour)}.`],
    picture:
      rumour.kind === 'item'
        ? undefined
        : lineupPicture({
            backdrop: 'terrain' in rumour ? rumour.terrain : 'meadow',
            figures: [{ species: rumour.species, caption: prizeOf(rumour) }],
          }),
  };
  if (rumour.kind === 'trade') {
    const candidates = (await readPc(db, journey.userId, { species: rumour.wants })).filter((each) =>
      mayUse(journey, each),
    );
    const offers = pokemonOptions(candidates, () => t('It leaves you for good'));
    const note =
      offers.length > 0
        ? t('It comes at the level of the one that you give.')
        : t('You have no {pokemon}. The Dex says where to look.', { pokemon: speciesName(rumour.wants) });
    return {
      ...page,
      lines: [
        ...page.lines,
        candidates.some(({ partySlot }) => partySlot !== null) && leagueWarning(journey),
        `-# ${note}`,
      ],
      rows: [...menuIfAny(claim, t('Trade away…'), offers), row(back, mapButton())],
    };
  }
  const price = rumour.kind === 'gift' ? rumour.price : 0;
  const label = rumour.kind === 'encounter' ? t('verb|Fight') : price > 0 ? t('button|Buy') : t('accept a gift|Take');
  const note = rumour.kind === 'encounter' && `-# ${t('If it faints or you run, it will be here again.')}`;
  return {
    ...page,
    lines: [...page.lines, note],
    rows: [row(button(claim, label, held(journey, 'money') < price ? { disabled: true } : PRIMARY), back, mapButton())],
  };
};

function opensAt(source: Source): number {
  if (source.kind === 'place') return PLACES[source.place].chapter;
  return source.kind === 'rumour' ? RUMOURS[source.rumour].chapter : 0;
}

function evolutionWords(from: SpeciesId, evolution: Evolution): string {
  const pokemon = speciesName(from);
  if (evolution.by === 'level')
    return t('evolves from|{pokemon}, at level {level}', { pokemon, level: evolution.level });
  return evolution.by === 'stone'
    ? t('evolves from|{pokemon}, with a {stone}', { pokemon, stone: itemName(evolution.stone) })
    : t('evolves from|{pokemon}, by trade or Link Cable', { pokemon });
}

function sourceWords(source: Source, chapter: number): string {
  if (source.kind === 'safari') return t('found in|the Safari Zone, `/safari start`');
  if (source.kind === 'evolution') return evolutionWords(source.from, source.evolution);
  if (source.kind === 'rumour' && source.rumour === 'mew') return t('how to get mew|own the other 150');
  const place =
    source.kind === 'place'
      ? PLACE_NAMES[source.place]()
      : t('found in|a rumour from {place}', { place: RUMOUR_PLACES[source.rumour]() });
  const badges = opensAt(source);
  if (badges <= chapter) return place;
  return badges > LEAGUE_CHAPTER
    ? t('found in|{place}, after the League', { place })
    : t('found in|{place}, after {badges, plural, one {# badge} other {# badges}}', { place, badges });
}

/** Lists the species that the player is missing, starting with those that they can get soonest. */
export const dexPage: DrawPage = async ({ journey: { userId, owned, progress }, parts, db }) => {
  const chapter = chapterOf(progress);
  const wait = (source: Source): number => {
    if (source.kind === 'evolution') return owned.has(source.from) ? 0.25 : nearest(source.from).wait + 0.25;
    return source.kind === 'safari' ? 0.75 : Math.max(0, opensAt(source) - chapter);
  };
  const nearest = (species: SpeciesId): { species: SpeciesId; source: Source; wait: number } =>
    sourcesOf(species)
      .map((source) => ({ species, source, wait: wait(source) }))
      .sort((a, b) => a.wait - b.wait)[0]!;
  const missing = SPECIES.filter(({ id }) => !owned.has(id))
    .map(({ id }) => nearest(id))
    .sort((a, b) => a.wait - b.wait);
  const page = pageOf(parts[0] ?? 0, missing.length, DEX_LINES);
  return {
    title: `📕 ${t('Pokédex · {owned} of {all}', { owned: owned.size, all: SPECIES.length })}`,
    lines: [
      ...shinyCount(await countPokedex(db, userId)),
      ...itemsOn(page, missing).map(
        ({ species, source }) =>
          `${speciesEmoji(species)} ${t('**{pokemon}**: {whereFound}', { pokemon: speciesName(species), whereFound: sourceWords(source, chapter) })}`,
      ),
      missing.length === 0
        ? t('Every page is full. Professor Oak has had to sit down.')
        : `-# ${t('Still missing, the nearest first. Page {page} of {pages}.', { page: page.index + 1, pages: page.count })}`,
    ],
    rows: [...pagingRows(page, (wanted) => pageId('dex', wanted)), tabs()],
  };
};
