import { GENERAL_PACK_PRICE, TOWER_PACK_WATER } from '../../../../engines/plants/packs.ts';
import type { Supply } from '../../../../engines/plants/rewards.ts';
import { Refusal } from '../../../../host/refusal.ts';
import { capitalised } from '../../../../text/format.ts';
import { amountOf } from '../wording.ts';
import { give, held, type Garden } from './garden.ts';

const SOURCES: Partial<Record<Supply, string>> = {
  water: `The Tower's first five stages pay water each week, and a Tower pack can be redeemed for ${TOWER_PACK_WATER} in Seeds.`,
  fertilizer: 'Every Battle win pays fertilizer, and so does composting the duplicates of a fully evolved plant.',
  general: `Win a Battle, or buy one for ${GENERAL_PACK_PRICE} water.`,
  lesser: 'A defeat pays one.',
  tower: 'The Tower pays them from stage 6 up.',
};

/** Takes the supplies, or says what is missing and where to get it. */
export function spend(garden: Garden, item: Supply, count: number): Refusal | undefined {
  const owned = held(garden, item);
  if (owned < count) {
    const source = SOURCES[item] ?? `Win a Battle against ${capitalised(item)} plants.`;
    return new Refusal(`That takes ${amountOf(item, count)}, and you have ${owned || 'none'}. ${source}`);
  }
  give(garden, item, -count);
  return undefined;
}
