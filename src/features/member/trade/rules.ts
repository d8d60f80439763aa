// A trade is a match with two seats. The member who asked for it has seat 0.
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { MOVES, SPECIES } from '../../../engines/dex/index.ts';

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
  /** The same without the nickname, which tells a renaming from any other change. */
  unnamedDigest: z.string().optional(),
});

/** What happened to an offered Pokémon away from the trade. `species` is what it was when offered. */
const changeSchema = z.object({
  type: z.enum(['gone', 'evolved', 'levelled', 'renamed', 'trained']),
  id: z.string(),
  species: offeredSchema.shape.species,
});

/** The League run that offered Pokémon would leave. It ends if none of its party would be left. */
const leagueRunSchema = z.object({ wins: z.int(), wouldEnd: z.boolean() });

const sideSchema = z.object({
  offer: z.array(offeredSchema),
  hasConfirmed: z.boolean(),
  changedAt: z.number(),
  leagueRun: leagueRunSchema.optional(),
  /** Why the offer last changed by itself. The board shows it until either member acts. */
  changes: z.array(changeSchema).optional(),
});

export const tradeSchema = z.object({
  sides: z.tuple([sideSchema, sideSchema]),
  cancelledBy: z.int().optional(),
});

export const tradeEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('offer'), seat: z.int(), ids: z.array(z.string()) }),
  z.object({ type: z.literal(['confirm', 'cancel']), seat: z.int() }),
]);

export type Offered = z.infer<typeof offeredSchema>;
export type OfferChange = z.infer<typeof changeSchema>;
export type Side = z.infer<typeof sideSchema>;
/** All that a member gives up by confirming. */
export type Terms = Pick<Side, 'offer' | 'leagueRun'>;
export type Trade = z.infer<typeof tradeSchema>;
export type TradeEvent = z.infer<typeof tradeEventSchema>;

export function newTrade(): Trade {
  const side = (): Side => ({ offer: [], hasConfirmed: false, changedAt: 0 });
  return { sides: [side(), side()] };
}

export const sideOf = ({ sides }: Trade, seat: number): Side => sides[seat === 0 ? 0 : 1];
export const hasBothOffers = ({ sides }: Trade): boolean => sides.every(({ offer }) => offer.length > 0);
export const isAgreed = ({ sides }: Trade): boolean => sides.every(({ hasConfirmed }) => hasConfirmed);

/** Any change to an offer clears both confirmations. Returns no event if it is the same as before. */
export function setOffer(trade: Trade, seat: number, { offer, leagueRun }: Terms, now: number): TradeEvent[] {
  const side = sideOf(trade, seat);
  if (areSameTerms(side, { offer, leagueRun })) return [];
  Object.assign(side, { offer, leagueRun, changedAt: now });
  for (const each of trade.sides) each.hasConfirmed = false;
  return [{ type: 'offer', seat, ids: offer.map(({ id }) => id) }];
}

/** Brings an offer up to date with its Pokémon as they now are, and notes what happened to them. */
export function followOffer(trade: Trade, seat: number, current: Terms, now: number): TradeEvent[] {
  const side = sideOf(trade, seat);
  if (areSameTerms(side, current)) return [];
  side.changes = side.offer.flatMap((before) => {
    const after = current.offer.find(({ id }) => id === before.id);
    return after?.digest === before.digest
      ? []
      : { type: changeIn(before, after), id: before.id, species: before.species };
  });
  return setOffer(trade, seat, current, now);
}

function changeIn(before: Offered, after: Offered | undefined): OfferChange['type'] {
  if (!after) return 'gone';
  if (after.species !== before.species) return 'evolved';
  if (after.level !== before.level) return 'levelled';
  return after.unnamedDigest === before.unnamedDigest ? 'renamed' : 'trained';
}

export function forgetChanges({ sides }: Trade): void {
  for (const side of sides) side.changes = undefined;
}

export function areSameTerms(one: Terms, other: Terms): boolean {
  const comparable = ({ offer, leagueRun }: Terms): unknown => [offer.map(({ digest }) => digest), leagueRun];
  return isDeepStrictEqual(comparable(one), comparable(other));
}

export function actions(trade: Trade, seat: number): string[] {
  if (sideOf(trade, seat).hasConfirmed) return [];
  return hasBothOffers(trade) ? ['confirm', 'cancel'] : ['cancel'];
}

export function apply(trade: Trade, seat: number, action: string): TradeEvent[] {
  forgetChanges(trade);
  if (action === 'confirm') sideOf(trade, seat).hasConfirmed = true;
  else trade.cancelledBy = seat;
  return [{ type: action === 'confirm' ? 'confirm' : 'cancel', seat }];
}
