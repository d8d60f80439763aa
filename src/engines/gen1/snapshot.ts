import type { MoveId, SpeciesId, Stats, TypeName } from '../dex/index.ts';
import { Rng, type RngState } from '../rng.ts';
import type { Outcome, Stages, Status } from './events.ts';
import { ruleOf } from './move-rules.ts';
import type { BattleStats } from './state/active.ts';
import { Battle, type Clauses } from './state/battle.ts';
import { type Build, buildOf, type Pokemon } from './state/pokemon.ts';
import { packPp, unpackPp } from './state/pp.ts';
import type { Side } from './state/side.ts';
import { typingOf } from './state/typing.ts';
import type { Volatiles } from './state/volatiles.ts';
import type { TeamMember } from './team.ts';

export const SNAPSHOT_VERSION = 1;

interface PokemonSnapshot {
  member: TeamMember;
  hp: number;
  pp: number[];
  status: Status | null;
  sleepLength: number;
  turnsAsleep: number;
  resting: boolean;
  seen: boolean;
  shownMoves: number;
}

interface SideSnapshot {
  team: PokemonSnapshot[];
  slot: number;
  selectedMove: MoveId;
  selectedSlot: number;
  /** Only where it is not `selectedMove`. */
  apparentMove?: MoveId;
  lastUsed: MoveId;
  active: {
    types: readonly TypeName[];
    moves: MoveId[];
    unmodified: Stats;
    stats: BattleStats;
    stages: Stages;
    volatiles: Omit<Volatiles, 'copyFrom'>;
    transformed: { into: SpeciesId; pp: number[] } | null;
    lastMove: MoveId;
  };
}

/** A whole battle as plain JSON, secrets and generator included: never show it to a player. */
export interface BattleSnapshot {
  version: typeof SNAPSHOT_VERSION;
  clauses: Clauses;
  rng: RngState;
  turn: number;
  outcome: Outcome | null;
  lastDamage: number;
  sides: [SideSnapshot, SideSnapshot];
}

function savePokemon(pokemon: Pokemon): PokemonSnapshot {
  const { build, hp, status, sleepLength, turnsAsleep, resting, seen, shownMoves } = pokemon;
  const pp = unpackPp(pokemon.pp, build.moves.length);
  return { member: build.member, hp, pp, status, sleepLength, turnsAsleep, resting, seen, shownMoves };
}

function saveSide({ team, slot, selectedMove, selectedSlot, apparentMove, lastUsed, active }: Side): SideSnapshot {
  const { transformedInto: into, transformedPp, moves } = active;
  return {
    team: team.map(savePokemon),
    slot,
    selectedMove: selectedMove.id,
    selectedSlot,
    ...(apparentMove !== selectedMove && { apparentMove: apparentMove.id }),
    lastUsed: lastUsed.id,
    active: {
      types: active.typing.names,
      moves: moves.map(({ id }) => id),
      unmodified: active.unmodified,
      stats: { ...active.stats },
      stages: { ...active.stages },
      volatiles: Object.assign({}, active.volatiles),
      transformed: into === 0 ? null : { into, pp: unpackPp(transformedPp, moves.length) },
      lastMove: active.lastMove.id,
    },
  };
}

export function saveBattle({ clauses, rng, turn, outcome, lastDamage, sides }: Battle): BattleSnapshot {
  return {
    version: SNAPSHOT_VERSION,
    clauses,
    rng: rng.toJSON(),
    turn,
    outcome,
    lastDamage,
    sides: [saveSide(sides[0]), saveSide(sides[1])],
  };
}

function restoreSide(side: Side, saved: SideSnapshot): void {
  const { team, slot, selectedMove, selectedSlot, apparentMove = selectedMove, lastUsed, active } = saved;
  for (const [index, { member: _, pp, ...state }] of team.entries()) {
    Object.assign(side.team[index]!, state, { pp: packPp(pp) });
    if (state.hp === 0) side.standing &= ~(1 << index);
  }
  side.place(slot);
  side.selectedMove = ruleOf(selectedMove);
  side.selectedSlot = selectedSlot;
  side.apparentMove = ruleOf(apparentMove);
  side.lastUsed = ruleOf(lastUsed);
  side.active.typing = typingOf(active.types);
  side.active.moves = active.moves.map(ruleOf);
  side.active.unmodified = active.unmodified;
  side.active.setStats(active.stats, active.stages);
  side.active.volatiles.copyFrom(active.volatiles);
  side.active.transformedInto = active.transformed?.into ?? 0;
  side.active.transformedPp = packPp(active.transformed?.pp ?? []);
  side.active.lastMove = ruleOf(active.lastMove);
}

/** Trusts the snapshot. For stored JSON, use `loadBattle` in load.ts, which checks it first. */
export function restoreBattle({ clauses, rng, turn, outcome, lastDamage, sides }: BattleSnapshot): Battle {
  const builds = ({ team }: SideSnapshot): Build[] => team.map(({ member }) => buildOf(member));
  const battle = new Battle([builds(sides[0]), builds(sides[1])], clauses, new Rng(rng));
  battle.turn = turn;
  battle.outcome = outcome;
  battle.lastDamage = lastDamage;
  for (const side of battle.sides) restoreSide(side, sides[side.id]);
  return battle;
}
