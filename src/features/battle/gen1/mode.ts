import { isTier } from '../../../engines/formats/index.ts';
import {
  type BattleEvent,
  publicView,
  type SideId,
  STANDARD_CLAUSES,
  startBattle,
} from '../../../engines/gen1/index.ts';
import type { Game } from '../../../host/match/match.ts';
import { viewMatchRoute } from '../../../host/play.ts';
import { Refusal } from '../../../host/refusal.ts';
import { actionOf } from '../../battle-view/index.ts';
import { broughtTeamOf } from '../brought-team.ts';
import type { BattleMode } from '../modes.ts';
import { leavingCost } from '../stakes.ts';
import { BATTLE_WORDS } from '../wording.ts';
import { computersChoice } from './computer.ts';
import { drawBoard, drawPanel, drawStats } from './screens.ts';
import {
  choose,
  type Gen1Event,
  type Gen1State,
  hasBegun,
  loadEvent,
  loadState,
  openChoices,
  saveState,
  type TeamOrigin,
} from './state.ts';
import { describeTerms, startingTeams } from './teams.ts';

export const gen1Game: Game<Gen1State, Gen1Event> = {
  name: 'gen1',
  format: 1,
  audience: 'public',
  words: BATTLE_WORDS,
  reminds: true,
  load: loadState,
  save: saveState,
  loadEvent,
  actions: (state, seat) => openChoices(state, seat as SideId).map(actionOf),
  apply: (state, seat, action) => choose(state, seat as SideId, action),
  async computerAction(state, seat, services) {
    const choice = await computersChoice(state, seat as SideId, services, state.format);
    return choice instanceof Refusal ? choice : actionOf(choice);
  },
  hasBegun,
  leavingCost,
  ending: ({ battle: { outcome } }) =>
    outcome === null ? undefined : { reason: 'played', winner: outcome === 'draw' ? null : outcome },
  draw: drawBoard,
  drawPanel: (match, seat) => drawPanel(match, seat as SideId),
};

const sizeOf = ({ battle }: Gen1State, side: SideId = 0): number => battle.sides[side].team.length;

/** Only a duel with a saved team and no format has one. */
function levelLimitOf({ battle, format, computer, origins }: Gen1State): number | undefined {
  if (format || computer || !origins.includes('saved')) return undefined;
  return Math.max(...battle.sides.flatMap(({ team }) => team.map(({ build }) => build.level)));
}

export const gen1Mode: BattleMode<Gen1State> = {
  game: gen1Game,
  label: 'a Gen 1 battle',
  begin(terms, { newRng }, seats) {
    const rosters = seats.map((seat) => broughtTeamOf(seat)?.members);
    const originOf = (side: SideId): TeamOrigin => (rosters[side] ? 'saved' : 'random');
    const recent: BattleEvent[] = [];
    const teams = startingTeams(terms, rosters, newRng());
    return {
      battle: startBattle(teams, { rng: newRng(), clauses: STANDARD_CLAUSES, events: recent }),
      format: terms.format,
      rivalTeam: terms.rivalTeam,
      origins: [originOf(0), originOf(1)],
      pending: [null, null],
      computer: terms.against === 'computer' ? { difficulty: terms.difficulty ?? 'normal', rng: newRng() } : null,
      recent,
      stakes: terms.stakes,
    };
  },
  openingEvents: (state): Gen1Event[] => [
    {
      type: 'start',
      size: sizeOf(state),
      ...(sizeOf(state, 1) !== sizeOf(state) && { rivalSize: sizeOf(state, 1) }),
      origins: state.origins,
      difficulty: state.computer?.difficulty ?? null,
    },
    ...state.recent,
  ],
  describeTerms,
  rematchTerms: (state) => ({
    format: state.format,
    size: isTier(state.format) ? undefined : sizeOf(state),
    level: levelLimitOf(state),
    difficulty: state.computer?.difficulty,
    rivalTeam: state.rivalTeam,
  }),
  formatOf: ({ format }) => format,
  seenPokemon: ({ battle }) => publicView(battle).sides.map(({ team }) => team.flatMap((seen) => seen?.species ?? [])),
  hasSameTeamOrigin: ({ format, origins }) => format !== undefined || origins[0] === origins[1],
  stats: (match, seat) => drawStats(match, seat as SideId),
};

export const openPanel = viewMatchRoute(gen1Game, 'private');
export const refreshPanel = viewMatchRoute(gen1Game, 'update');
