// What a trade reads from, and does to, the two members' PCs.
import { createHash } from 'node:crypto';
import { statsOf } from '../../engines/gen1/team.ts';
import type { Match } from '../../host/match/match.ts';
import { Refusal } from '../../host/refusal.ts';
import { asText } from '../../host/widgets/text.ts';
import type { Transaction } from '../../store/store.ts';
import {
  checkNotInBattle,
  freeSpace,
  lockCollection,
  noteOwned,
  type PcPokemon,
  readParty,
  readPc,
  setParty,
  totalDvs,
} from '../pc/index.ts';
import { isSameOffer, type Offered, sideOf, type Trade } from './rules.ts';

export function asOffered(pokemon: PcPokemon): Offered {
  const { id, species, level, moves } = pokemon;
  // Its place in the party is no part of what is traded.
  const digest = createHash('sha256')
    .update(JSON.stringify({ ...pokemon, partySlot: null }))
    .digest('base64url');
  return { id, species, level, stats: statsOf(pokemon), dvTotal: totalDvs(pokemon), moves: [...moves], digest };
}

/** Those of these Pokémon that the member still has, in the order given. */
export async function stillOwned(db: Transaction, userId: string, ids: string[]): Promise<PcPokemon[]> {
  const found = await readPc(db, userId, { id: { in: ids } });
  return ids.flatMap((id) => found.find((each) => each.id === id) ?? []);
}

export const idsOf = (pokemon: readonly { id: string }[]): string[] => pokemon.map(({ id }) => id);

interface Trader {
  userId: string;
  name: string;
  giving: PcPokemon[];
  party: PcPokemon[];
}

/** Swaps the two offers and records it, in the transaction that ends the trade. */
export async function exchange(tx: Transaction, match: Match<Trade>, at: Date): Promise<Refusal | undefined> {
  await lockCollection(tx, ...match.seats.flatMap(({ userId }) => userId ?? []));
  const [one, other] = [await traderIn(tx, match, 0), await traderIn(tx, match, 1)];
  if (!one || !other)
    return new Refusal('An offer changed just now, so nothing was traded. Press **Confirm** to see how it stands.');
  const pairs = [
    [one, other],
    [other, one],
  ] as const;

  const busy = await checkNotInBattle(tx, idsOf([...one.giving, ...other.giving]));
  if (busy) return busy;
  for (const [own, partner] of pairs) {
    if ((await freeSpace(tx, own.userId)) < partner.giving.length - own.giving.length)
      return new Refusal(
        `**${asText(own.name)}** has no room in Bill's PC for that many. Release some, or offer fewer.`,
      );
  }

  for (const [own, partner] of pairs) {
    const data = { userId: partner.userId, partySlot: null, matchId: null, wasTraded: true };
    await tx.pokemon.updateMany({ where: { id: { in: idsOf(own.giving) } }, data });
  }
  for (const [own, { giving: getting }] of pairs) {
    const { userId } = own;
    await setParty(tx, userId, partyAfter(own, getting));
    await noteOwned(tx, userId, getting, { at, guildId: match.guildId });
    await tx.tradeRecord.createMany({
      data: [...own.giving, ...getting].map(({ id: pokemonId, species, level }, index) => ({
        tradeId: match.id,
        userId,
        pokemonId,
        species,
        level,
        wasReceived: index >= own.giving.length,
        at,
      })),
    });
  }
  return undefined;
}

/** Nothing if the seat's Pokémon are no longer as they were offered. */
async function traderIn(tx: Transaction, { seats, state }: Match<Trade>, seat: number): Promise<Trader | undefined> {
  const { userId, name = '' } = seats[seat] ?? {};
  if (!userId) return undefined;
  const { offer } = sideOf(state, seat);
  const giving = await stillOwned(tx, userId, idsOf(offer));
  return isSameOffer(giving.map(asOffered), offer)
    ? { userId, name, giving, party: await readParty(tx, userId) }
    : undefined;
}

/** Those received take the places of those that left the party. Each side gives at least one, so no party ends up empty. */
function partyAfter({ party, giving }: Trader, getting: PcPokemon[]): string[] {
  const leaving = idsOf(giving);
  const arriving = idsOf(getting);
  return idsOf(party).flatMap((id) => (leaving.includes(id) ? (arriving.shift() ?? []) : id));
}
