import { EmbedBuilder } from '@discordjs/builders';
import { ButtonStyle } from 'discord-api-types/v10';
import { speciesById } from '../../engines/dex/index.ts';
import { tradeEvolutionOf } from '../../engines/pokemon/index.ts';
import { customIds } from '../../host/custom-id.ts';
import { boardLink, type Match, seatName } from '../../host/match/match.ts';
import type { Screen } from '../../host/screen.ts';
import { STRIPE } from '../../host/widgets/colours.ts';
import { button, buttonRows, menuRow, row } from '../../host/widgets/controls.ts';
import { pagingRows } from '../../host/widgets/paging.ts';
import { clip, countdown } from '../../host/widgets/text.ts';
import { listOf } from '../../text/format.ts';
import { pcButton, pcId, type PcPage, pokemonLabel, pokemonLine } from '../pc/index.ts';
import { moveList, speciesEmoji, statsLine } from '../pokemon/index.ts';
import { hasBothOffers, isAgreed, MOST_OFFERED, type Offered, sideOf, type Trade } from './rules.ts';

/** By Pokémon id. They are members' text, so they stay in the PC's rows and out of the snapshot. */
export type Nicknames = ReadonlyMap<string, string>;

const SEATS = [0, 1];
const newId = customIds('trade');

const tradeId = ({ id, prompt }: Match, route: string, argument?: string): string =>
  newId(route, { subject: id, prompt, argument });
const nameOf = (match: Match, seat: number): string => `**${seatName(match, seat)}**`;

function offeredLines(offered: Offered, nicknames: Nicknames): string[] {
  const { id, species, stats, dvTotal, moves } = offered;
  return [
    `${speciesEmoji(species)} ${pokemonLine({ ...offered, nickname: nicknames.get(id) })}`,
    `-# ${moveList(moves)}`,
    `-# HP ${stats.hp} · ${statsLine(stats)} · DVs ${dvTotal}`,
  ];
}

function sideLines(match: Match<Trade>, seat: number, nicknames: Nicknames): string {
  const { offer, hasConfirmed } = sideOf(match.state, seat);
  const state = match.ending ? 'gave' : hasConfirmed ? 'offers, and has confirmed ✅' : 'offers';
  if (offer.length === 0) return `${nameOf(match, seat)} has offered nothing yet.`;
  return [`${nameOf(match, seat)} ${state}`, ...offer.flatMap((each) => offeredLines(each, nicknames))].join('\n');
}

function tradeEmbed(match: Match<Trade>, nicknames: Nicknames, title: string, last: string[]): EmbedBuilder {
  const paragraphs = [...SEATS.map((seat) => sideLines(match, seat, nicknames)), last.join('\n')];
  return new EmbedBuilder({ color: STRIPE.blue, title, description: paragraphs.filter(Boolean).join('\n\n') });
}

export function drawTrade(match: Match<Trade>, nicknames: Nicknames): Screen {
  if (match.ending) return isAgreed(match.state) ? drawTraded(match, nicknames) : drawCalledOff(match);
  const isReady = hasBothOffers(match.state);
  const invited = match.seats[1]?.userId ?? '';
  const advice = isReady
    ? 'It goes through when both press **Confirm**. Any change clears both.'
    : 'Each of you presses **Offer** and picks one or more.';
  return {
    content: `<@${invited}>, ${nameOf(match, 0)} would like to trade.`,
    pings: match.revision === 0 ? [invited] : [],
    embeds: [
      tradeEmbed(match, nicknames, '🔄 Trade', [
        advice,
        match.deadline ? `⏳ It expires ${countdown(match.deadline)}` : '',
      ]),
    ],
    rows: [
      row(
        button(tradeId(match, 'offer'), 'Offer', { style: isReady ? ButtonStyle.Secondary : ButtonStyle.Primary }),
        button(tradeId(match, 'confirm'), 'Confirm', { style: ButtonStyle.Success, disabled: !isReady }),
        button(tradeId(match, 'cancel'), 'Cancel'),
      ),
    ],
  };
}

/** Evolve is above the last row, so that a second tap on Confirm evolves nothing. */
function drawTraded(match: Match<Trade>, nicknames: Nicknames): Screen {
  const evolving = match.state.sides
    .flatMap(({ offer }) => offer)
    .filter(({ species }) => tradeEvolutionOf({ species, wasTraded: true }));
  const buttons = evolving.map(({ id, species }) =>
    button(pcId('evolve', undefined, id), `Evolve ${speciesById(species).name}`, {
      style: ButtonStyle.Primary,
      emoji: '✨',
    }),
  );
  const names = listOf([...new Set(evolving.map(({ species }) => speciesById(species).name))]);
  const offer = evolving.length > 0 ? [`A new trainer can evolve ${names}, now or later from Bill's PC.`] : [];
  return {
    embeds: [tradeEmbed(match, nicknames, '✅ Traded!', offer)],
    rows: [...buttonRows(buttons.slice(0, 8), 2), row(pcButton())],
  };
}

function drawCalledOff(match: Match<Trade>): Screen {
  const { cancelledBy } = match.state;
  const between = `The trade between ${nameOf(match, 0)} and ${nameOf(match, 1)}`;
  const how =
    match.ending?.reason === 'expired'
      ? 'has expired'
      : cancelledBy === undefined
        ? 'is off'
        : `was cancelled by ${nameOf(match, cancelledBy)}`;
  return {
    content: `${between} ${how}. Nothing changed hands, and \`/trade\` starts another.`,
    rows: [row(pcButton())],
  };
}

/** The private list that a member picks their offer from. Picks on other pages stay. */
export function drawPicker(match: Match<Trade>, seat: number, { pokemon, page }: PcPage): Screen {
  const { offer } = sideOf(match.state, seat);
  const options = pokemon.map((each) => ({
    value: each.id,
    label: pokemonLabel(each),
    description: clip(`${each.partySlot === null ? '' : 'In your party · '}${moveList(each.moves)}`, 100),
    default: offer.some(({ id }) => id === each.id),
  }));
  const offered = listOf(offer.map(({ species, level }) => pokemonLine({ species, level })));
  return {
    content:
      offer.length > 0
        ? `You offer ${offered}. [Go to the trade](${boardLink(match)}) to confirm.`
        : `Pick up to ${MOST_OFFERED} to offer.`,
    rows: [
      menuRow(tradeId(match, 'pick', String(page.index)), options, {
        placeholder: 'Your Pokémon',
        least: 0,
        most: Math.min(MOST_OFFERED, options.length),
      }),
      ...pagingRows(page, (wanted) => tradeId(match, 'page', wanted)),
    ],
  };
}
