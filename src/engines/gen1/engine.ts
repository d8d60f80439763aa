import { MAX_MOVES } from '../dex/index.ts';
import type { Rng } from '../rng.ts';
import { includes } from './bits.ts';
import { type Choice, choiceSet, LAST_CHOICE } from './choices.ts';
import type { BattleEvent } from './events.ts';
import { isStalemate } from './mechanics/stalemate.ts';
import { sendOut } from './mechanics/switching.ts';
import { finish, play } from './mechanics/turn.ts';
import { Battle, type Clauses, Log } from './state/battle.ts';
import { type Build, buildOf } from './state/pokemon.ts';
import type { Side } from './state/side.ts';
import { MAX_TEAM_SIZE, type Team } from './team.ts';

const NO_CLAUSES: Clauses = { sleep: false, freeze: false };
export const STANDARD_CLAUSES: Clauses = { sleep: true, freeze: true };

export interface BattleOptions {
  /** The battle takes this generator over. */
  readonly rng: Rng;
  readonly clauses?: Clauses;
  /** Receives the opening events: each side's first Pokémon coming in. */
  readonly events?: BattleEvent[];
}

function buildsOf(team: Team): Build[] {
  if (team.length < 1 || team.length > MAX_TEAM_SIZE) {
    throw new RangeError(`A team has 1 to ${MAX_TEAM_SIZE} Pokémon, not ${team.length}.`);
  }
  for (const { moves } of team) {
    if (moves.length < 1 || moves.length > MAX_MOVES) {
      throw new RangeError(`A Pokémon has 1 to ${MAX_MOVES} moves, not ${moves.length}.`);
    }
  }
  return team.map(buildOf);
}

/** A battle waiting for its first choices, unless neither team could ever hurt the other: that is a draw at once. */
export function startBattle(
  teams: readonly [Team, Team],
  { rng, clauses = NO_CLAUSES, events }: BattleOptions,
): Battle {
  const battle = new Battle([buildsOf(teams[0]), buildsOf(teams[1])], clauses, rng);
  battle.log = events ? new Log(events) : null;
  for (const side of battle.sides) sendOut(battle, side, 0);
  if (isStalemate(battle.sides[0])) finish(battle, 'draw', 'stalemate');
  battle.log = null;
  return battle;
}

function requireLegal(side: Side, choice: Choice): void {
  if (choice >>> 0 === choice && choice <= LAST_CHOICE && includes(choiceSet(side), choice)) return;
  throw new RangeError(`Choice ${choice} is not legal for side ${side.id}.`);
}

/** Plays both sides' choices, and adds what happened to `events` if given. An illegal choice changes nothing. */
export function update(battle: Battle, choice0: Choice, choice1: Choice, events?: BattleEvent[]): void {
  if (battle.outcome !== null) throw new RangeError('The battle is over.');
  requireLegal(battle.sides[0], choice0);
  requireLegal(battle.sides[1], choice1);
  if (!events) return play(battle, choice0, choice1);
  battle.log = new Log(events);
  play(battle, choice0, choice1);
  battle.log = null;
}
