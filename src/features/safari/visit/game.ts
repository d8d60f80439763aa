import { z } from 'zod';
import { Rng } from '../../../engines/rng.ts';
import { eventSchema } from '../../../engines/safari/events.ts';
import { visitSchema } from '../../../engines/safari/state.ts';
import { type Action, actions, apply } from '../../../engines/safari/visit.ts';
import type { Game, Scenery } from '../../../host/match/game.ts';
import type { Screen } from '../../../host/reply.ts';
import { saveThrow } from './save-throw.ts';
import { drawEncounter, drawField, drawSummary } from './screens.ts';
import type { Nicknames, SafariMatch, SafariState } from './state.ts';

const snapshotSchema = z.object({
  visit: visitSchema,
  rng: z.tuple([z.int(), z.int(), z.int(), z.int()]),
  recent: z.array(eventSchema),
  speciesSoFar: z.int().optional(),
});

export function drawVisit(match: SafariMatch, scenery: Scenery, nicknames: Nicknames = new Map()): Screen {
  if (match.ending) return drawSummary(match, scenery, nicknames);
  const { encounter } = match.state.visit;
  return encounter ? drawEncounter(match, encounter, scenery) : drawField(match, scenery, nicknames);
}

export const safariGame: Game<SafariState> = {
  name: 'safari',
  format: 1,
  audience: 'private',
  load(snapshot) {
    const saved = snapshotSchema.parse(snapshot);
    return { ...saved, rng: new Rng(saved.rng) };
  },
  save: (state) => ({ ...state, rng: state.rng.toJSON() }),
  actions: ({ visit }) => actions(visit),
  apply(state, _seat, action) {
    state.recent = apply(state.visit, action as Action, state.rng);
    return state.recent;
  },
  consequences: (match, _events, host) => saveThrow(match, new Date(host.now())),
  // The fee is paid before there is a match.
  hasBegun: () => true,
  ending: ({ visit }) => (visit.outOf ? { reason: 'played', winner: null } : undefined),
  draw: drawVisit,
};
