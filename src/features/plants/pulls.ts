import { SPECIES, SPECIES_IDS } from '../../engines/plants/species/index.ts';
import { RARITIES } from '../../engines/plants/species/species.ts';
import type { Database } from '../../store/store.ts';
import { capitalised, counted } from '../../text/format.ts';
import type { Pull } from './art/scenes.ts';
import type { Page } from './page.ts';
import { RARITY_COLOURS } from './palette.ts';
import { badge, RARITY_EMOJI } from './words.ts';

/** All the copies of one plant that a click's packs gave. */
export interface Pulled extends Pull {
  count: number;
}

const MOST_CARDS = 10;

/** What the click on a prompt pulled from packs, read back from the ledger. */
export async function pullsAt(db: Database, userId: string, prompt: number): Promise<Pulled[]> {
  const entries = await db.gardenLedger.findMany({ where: { userId, source: `click:${prompt}`, reason: 'open' } });
  return SPECIES_IDS.flatMap((species) => {
    const entry = entries.find(({ item }) => item === `plant:${species}`);
    return entry ? [{ species, count: entry.change, isNew: entry.balance === entry.change }] : [];
  });
}

/** New plants first, then the rarest. */
export function showPulls(pulls: Pulled[]): Omit<Page, 'rows'> {
  const rarityOf = ({ species }: Pull): number => RARITIES.indexOf(SPECIES[species].rarity);
  const sorted = pulls.toSorted(
    (a, b) => +b.isNew - +a.isNew || rarityOf(b) - rarityOf(a) || a.species.localeCompare(b.species),
  );
  const packs = pulls.reduce((sum, { count }) => sum + count, 0);
  const colour = RARITY_COLOURS[RARITIES[Math.max(...pulls.map(rarityOf))] ?? 'common'];
  const scene = {
    kind: 'pulls' as const,
    pulls: sorted.slice(0, MOST_CARDS).map(({ species, isNew }) => ({ species, isNew })),
  };
  const [only] = pulls;
  if (only && packs === 1) {
    const { rarity, role, motto } = SPECIES[only.species];
    const news = only.isNew ? '✨ **New!**' : 'a duplicate';
    const body = [`${RARITY_EMOJI[rarity]} ${capitalised(rarity)} ${role} · ${news}`, `*${motto}*`];
    return { title: badge(only.species), body, colour, scene };
  }
  const lines = sorted.map(({ species, count, isNew }) => {
    const { name, rarity } = SPECIES[species];
    return `${RARITY_EMOJI[rarity]} **${name}**${count > 1 ? ` ×${count}` : ''} · ${rarity}${isNew ? ' · ✨ **New!**' : ''}`;
  });
  return { title: `🎁 ${counted(packs, 'pack')} opened`, body: [lines], colour, scene };
}
