import type { Game } from '../../../host/match/match.ts';
import { readNicknames } from '../pc/index.ts';
import { exchange, idsOf } from './exchange.ts';
import { actions, apply, isAgreed, type Trade, type TradeEvent, tradeEventSchema, tradeSchema } from './rules.ts';
import { drawTrade, type Nicknames } from './screens.ts';

export const tradeGame: Game<Trade, TradeEvent, Nicknames> = {
  name: 'trade',
  format: 1,
  audience: 'public',
  words: { noun: 'trade', start: '/trade', giveUp: '/trade' },
  load: (snapshot) => tradeSchema.parse(snapshot),
  save: (trade) => trade,
  loadEvent: (event) => tradeEventSchema.parse(event),
  actions,
  apply,
  consequences: (match, _events, context) => (isAgreed(match.state) ? (tx) => exchange(tx, match, context) : undefined),
  // Nobody loses by walking away from a trade.
  hasBegun: () => false,
  ending(trade) {
    if (trade.cancelledBy !== undefined) return { reason: 'cancelled', winner: null };
    return isAgreed(trade) ? { reason: 'played', winner: null } : undefined;
  },
  loadExtras: ({ state }, db) => readNicknames(db, idsOf(state.sides.flatMap(({ offer }) => offer))),
  draw: (match, { hidesNames }, nicknames) => drawTrade(match, hidesNames ? new Map() : nicknames),
};
