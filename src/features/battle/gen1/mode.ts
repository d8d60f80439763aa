import {
  type BattleEvent,
  MAX_LEVEL,
  publicView,
  randomTeam,
  randomTeamAgainst,
  type SideId,
  STANDARD_CLAUSES,
  startBattle,
  type Team,
} from '../../../engines/gen1/index.ts';
import type { Random } from '../../../engines/rng.ts';
import type { Game, Seat } from '../../../host/match/match.ts';
import { play, viewMatchRoute } from '../../../host/play.ts';
import type { Click } from '../../../host/request.ts';
import type { Route } from '../../../host/route.ts';
import { actionOf } from '../../battle-view/index.ts';
import type { Roster } from '../../teams/index.ts';
import { broughtTeamOf } from '../brought-team.ts';
import type { BattleMode } from '../modes.ts';
import type { BattleTerms } from '../terms.ts';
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

const DEFAULT_SIZE = 3;

/** Between members, a team with a Pokémon from the PC raises both sides to level 100: at its own level it would stand no chance. */
function raisesLevels({ against }: BattleTerms, rosters: (Roster | undefined)[]): boolean {
  return against === 'member' && rosters.some((roster) => roster?.some(({ fromPc }) => fromPc));
}

/** The two teams that fight. A side with no roster gets a random team, at the levels of any saved one that it faces. */
function startingTeams(terms: BattleTerms, rosters: (Roster | undefined)[], random: Random): [Team, Team] {
  const raised = raisesLevels(terms, rosters);
  const [first, second] = rosters.map((roster) =>
    roster?.map((member) => (raised ? { ...member, level: MAX_LEVEL } : member)),
  );
  const randomFor = (rival: Team | undefined): Team =>
    rival ? randomTeamAgainst(random, rival) : randomTeam(random, terms.size ?? DEFAULT_SIZE);
  return [first ?? randomFor(second), second ?? randomFor(first)];
}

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
  computerAction: async (state, seat, services) => actionOf(await computersChoice(state, seat as SideId, services)),
  hasBegun,
  ending: ({ battle: { outcome } }) =>
    outcome === null ? undefined : { reason: 'played', winner: outcome === 'draw' ? null : outcome },
  draw: drawBoard,
  drawPanel: (match, seat) => drawPanel(match, seat as SideId),
};

const sizeOf = ({ battle }: Gen1State): number => battle.sides[0].team.length;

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
      origins: [originOf(0), originOf(1)],
      pending: [null, null],
      computer: terms.against === 'computer' ? { difficulty: terms.difficulty ?? 'normal', rng: newRng() } : null,
      recent,
    };
  },
  openingEvents: (state): Gen1Event[] => [
    { type: 'start', size: sizeOf(state), origins: state.origins, difficulty: state.computer?.difficulty ?? null },
    ...state.recent,
  ],
  describeTerms,
  rematchTerms: (state) => ({ size: sizeOf(state), difficulty: state.computer?.difficulty }),
  seenPokemon: ({ battle }) => publicView(battle).sides.map(({ team }) => team.flatMap((seen) => seen?.species ?? [])),
  hasSameTeamOrigin: ({ origins }) => origins[0] === origins[1],
  stats: (match, seat) => drawStats(match, seat as SideId),
};

function describeTerms(terms: BattleTerms, challenger: Seat | undefined): string[] {
  const size = terms.size ?? DEFAULT_SIZE;
  const roster = broughtTeamOf(challenger)?.members;
  if (!roster) return [`🎲 Random teams of ${size}.`];
  const levels = raisesLevels(terms, [roster])
    ? '. Both sides are raised to level 100'
    : `, up to level ${Math.max(...roster.map(({ level }) => level))}`;
  return [`📋 The challenger brings a saved team of ${size}${levels}. Bring your own, or take a random one.`];
}

export const openPanel = viewMatchRoute(gen1Game, 'private');
export const refreshPanel = viewMatchRoute(gen1Game, 'update');

export const pickSwitch: Route<Click> = {
  answers: 'update',
  run: (click, host) => play(host, gen1Game, click, click.values[0] ?? ''),
};
