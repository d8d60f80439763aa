import { ButtonStyle } from 'discord-api-types/v10';
import {
  GENERAL_PACK_PRICE,
  oddsOf,
  openPack,
  PACKS,
  TOWER_PACK_WATER,
  type Pack,
} from '../../engines/plants/packs.ts';
import { RARITIES } from '../../engines/plants/species/species.ts';
import { Refusal } from '../../host/reply.ts';
import { button, buttonRows, row } from '../../host/widgets/controls.ts';
import { capitalised } from '../../text/format.ts';
import { goTo, onceId, shareButton } from './controls.ts';
import { give, held, ownedPlant, plantsShortOfSoil, receivePlant, type Garden } from './garden/garden.ts';
import { spend } from './garden/spending.ts';
import type { Page } from './page.ts';
import { pullsAt, showPulls, type Pulled } from './pulls.ts';
import { NOT_ON_OFFER, tending, type Visit } from './routes.ts';
import { amountOf, purse, RARITY_EMOJI, SUPPLY_EMOJI, supplyLines } from './words.ts';

export function packsHeld(garden: Garden): number {
  return PACKS.reduce((sum, pack) => sum + held(garden, pack), 0);
}

function oddsLine(title: string, pack: Pack): string {
  return `${title}: ${RARITIES.map((rarity) => `${RARITY_EMOJI[rarity]}${oddsOf(pack)[rarity]}`).join(' ')}`;
}

export function seedsPage({ garden }: Visit): Page {
  const kinds = PACKS.filter((pack) => held(garden, pack) > 0);
  const openers = kinds.map((pack) =>
    button(onceId(garden, 'open', pack), `Open ${capitalised(pack)}`, {
      emoji: SUPPLY_EMOJI[pack],
      style: ButtonStyle.Primary,
    }),
  );
  if (packsHeld(garden) > 1)
    openers.unshift(button(onceId(garden, 'open', 'all'), 'Open all', { style: ButtonStyle.Success }));
  const trades = [button(onceId(garden, 'buy-pack'), `Buy a pack: ${GENERAL_PACK_PRICE} water`, { emoji: '💧' })];
  if (held(garden, 'tower') > 0) {
    trades.push(button(onceId(garden, 'redeem'), `Redeem a Tower pack: +${TOWER_PACK_WATER} water`, { emoji: '🗼' }));
  }
  return {
    title: '🎁 Seeds',
    body: [
      kinds.length > 0
        ? supplyLines(Object.fromEntries(kinds.map((pack) => [pack, held(garden, pack)])))
        : 'You have no packs. Every **Battle** win pays some.',
      "A pack holds one plant, and a type's pack favours that type. Plants evolve with their duplicates.",
      [
        '**Odds, in percent**',
        RARITIES.map((rarity) => `${RARITY_EMOJI[rarity]}${rarity}`).join(' '),
        oddsLine('General, type', 'general'),
        oddsLine('Lesser', 'lesser'),
        oddsLine('Tower', 'tower'),
      ],
      purse(garden),
    ],
    rows: [...buttonRows(openers, 3), row(...trades), row(goTo('battle'), goTo('menu'))],
  };
}

/** `prompt` is the one whose click opened the packs. */
function pullsPage(garden: Garden, pulls: Pulled[], prompt: number): Page {
  const next = PACKS.find((pack) => held(garden, pack) > 0);
  const left = packsHeld(garden);
  const more = next
    ? [button(onceId(garden, 'open', next), `Open next: ${capitalised(next)}`, { style: ButtonStyle.Primary })]
    : [];
  if (left > 1) more.push(button(onceId(garden, 'open', 'all'), `Open all ${left}`, { style: ButtonStyle.Success }));
  return {
    ...showPulls(pulls),
    rows: [
      ...buttonRows(more),
      row(goTo('battle'), goTo('roster'), shareButton(`pull-${prompt}`)),
      row(goTo('seeds'), goTo('menu')),
    ],
  };
}

function openPacks({ garden, argument, host }: Visit): Page | Refusal {
  const kinds = PACKS.filter((pack) => pack === argument || (argument === 'all' && held(garden, pack) > 0));
  if (kinds.length === 0)
    return new Refusal(argument === 'all' ? 'You have no packs. Every Battle win pays some.' : NOT_ON_OFFER);
  const wasLocked = plantsShortOfSoil(garden) > 0;
  const random = host.newRng();
  const pulls: Pulled[] = [];
  for (const pack of kinds) {
    const count = argument === 'all' ? held(garden, pack) : 1;
    const refusal = spend(garden, pack, count);
    if (refusal) return refusal;
    for (let opened = 0; opened < count; opened++) {
      const species = openPack(random, pack);
      const earlier = pulls.find((pull) => pull.species === species);
      if (earlier) earlier.count++;
      else pulls.push({ species, count: 1, isNew: !ownedPlant(garden, species) });
      receivePlant(garden, species);
    }
  }
  const unlocked = wasLocked && plantsShortOfSoil(garden) === 0;
  const note = unlocked
    ? '🌱 **The Soil is open!** Grow the duplicates that you need there, from the menu.'
    : undefined;
  return { ...pullsPage(garden, pulls, garden.prompt - 1), note };
}

/** The second half of a double click must not wipe away what the first half pulled. */
async function afterOpening(visit: Visit): Promise<Page> {
  const { garden, host } = visit;
  const pulls = await pullsAt(host.db, garden.userId, garden.prompt - 1);
  return pulls.length > 0 ? pullsPage(garden, pulls, garden.prompt - 1) : seedsPage(visit);
}

function trade(
  visit: Visit,
  from: 'water' | 'tower',
  price: number,
  to: 'general' | 'water',
  count: number,
): Page | Refusal {
  const refusal = spend(visit.garden, from, price);
  if (refusal) return refusal;
  give(visit.garden, to, count);
  return { ...seedsPage(visit), note: `You traded ${amountOf(from, price)} for ${amountOf(to, count)}.` };
}

export const seedsRoutes = {
  open: tending(openPacks, afterOpening),
  'buy-pack': tending((visit) => trade(visit, 'water', GENERAL_PACK_PRICE, 'general', 1), seedsPage),
  redeem: tending((visit) => trade(visit, 'tower', 1, 'water', TOWER_PACK_WATER), seedsPage),
};
