// A trade is a match with two seats. The member who asked for it has seat 0.
import { z } from 'zod';
import { MOVES, SPECIES } from '../../engines/dex/index.ts';

export const MOST_OFFERED = 6;

const statsSchema = z.object({ hp: z.int(), attack: z.int(), defense: z.int(), speed: z.int(), special: z.int() });

/** A Pokémon as it was when it was offered, which is what both members see and agree to. */
const offeredSchema = z.object({
  id: z.string(),
  species: z.int().min(1).max(SPECIES.length),
  level: z.int(),
  stats: statsSchema,
  dvTotal: z.int(),
  moves: z.array(z.int().min(1).max(MOVES.length)),
  /** Changes if anything about the Pokémon does, its nickname included. */
  digest: z.string(),
});

const sideSchema = z.object({ offer: z.array(offeredSchema), hasConfirmed: z.boolean(), changedAt: z.number() });

export const tradeSchema = z.object({
  sides: z.tuple([sideSchema, sideSchema]),
  cancelledBy: z.int().optional(),
});

export const tradeEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('offer'), seat: z.int(), ids: z.array(z.string()) }),
  z.object({ type: z.literal(['confirm', 'cancel']), seat: z.int() }),
]);

export type Offered = z.infer<typeof offeredSchema>;
export type Trade = z.infer<typeof tradeSchema>;
export type TradeEvent = z.infer<typeof tradeEventSchema>;

export function newTrade(): Trade {
  const side = (): Trade['sides'][0] => ({ offer: [], hasConfirmed: false, changedAt: 0 });
  return { sides: [side(), side()] };
}

export const sideOf = ({ sides }: Trade, seat: number): Trade['sides'][0] => sides[seat === 0 ? 0 : 1];
export const hasBothOffers = ({ sides }: Trade): boolean => sides.every(({ offer }) => offer.length > 0);
export const isAgreed = ({ sides }: Trade): boolean => sides.every(({ hasConfirmed }) => hasConfirmed);

/** Any change to an offer clears both confirmations. Returns no event if it is the same as before. */
export function setOffer(trade: Trade, seat: number, offer: Offered[], now: number): TradeEvent[] {
  const side = sideOf(trade, seat);
  if (isSameOffer(side.offer, offer)) return [];
  Object.assign(side, { offer, changedAt: now });
  for (const each of trade.sides) each.hasConfirmed = false;
  return [{ type: 'offer', seat, ids: offer.map(({ id }) => id) }];
}

export function isSameOffer(one: Offered[], other: Offered[]): boolean {
  return one.length === other.length && one.every(({ digest }, index) => digest === other[index]?.digest);
}

export function actions(trade: Trade, seat: number): string[] {
  if (sideOf(trade, seat).hasConfirmed) return [];
  return hasBothOffers(trade) ? ['confirm', 'cancel'] : ['cancel'];
}

export function apply(trade: Trade, seat: number, action: string): TradeEvent[] {
  if (action === 'confirm') sideOf(trade, seat).hasConfirmed = true;
  else trade.cancelledBy = seat;
  return [{ type: action === 'confirm' ? 'confirm' : 'cancel', seat }];
}
