import { type Random, Rng } from '../../rng.ts';
import type { BlessingId } from '../blessings.ts';
import type { Opposition } from '../enemies.ts';
import { type Plant, TEAM_SIZE } from '../growth.ts';
import { DEFAULT_STRATEGY, type StrategyId } from '../strategies.ts';
import { applyBlessings } from './apply-blessings.ts';
import type { BattleEvent } from './events.ts';
import { type Field, legalMoves } from './field.ts';
import { copyFighter, fighterAt, isStanding, newFighter } from './fighter.ts';
import type { Battle, Fighter, Move } from './state.ts';
import { react } from './steps.ts';
import { bestMove } from './tactics.ts';
import { finish, playToDecision, useSkill } from './turn.ts';

export interface Lineup extends Opposition {
  team: readonly Plant[];
  blessings?: readonly BlessingId[];
}

/** `auto` plays the rest of the battle, and `round` plays until each of the player's plants has had a turn. */
export type Choice = Move | 'auto' | 'round' | 'give-up';

export interface Update {
  battle: Battle;
  events: BattleEvent[];
}

/** The field once blessings and opening passives have acted, before the first turn. */
export function openField({ team, enemies, cunning, blessings = [] }: Lineup, random: Random): Field {
  if ([team, enemies].some((side) => side.length < 1 || side.length > TEAM_SIZE)) {
    throw new RangeError(`Each side needs 1 to ${TEAM_SIZE} plants.`);
  }
  const fighters = [...team, ...enemies].map((plant, position) =>
    newFighter(plant, position < team.length ? 'player' : 'enemy', position),
  );
  const field: Field = { fighters, active: 0, actions: 0, cunning, revives: [], outcome: null, random, events: [] };
  applyBlessings(field, blessings);
  for (const fighter of fighters) react(field, fighter, 'opening');
  return field;
}

/** Plays up to the player's first decision. Much faster enemies can end the battle before it. */
export function startBattle(lineup: Lineup, rng: Rng): Update {
  const field = openField(lineup, rng);
  playToDecision(field);
  return toUpdate(field, rng);
}

export function choices(battle: Battle): Choice[] {
  if (battle.outcome) return [];
  return [...legalMoves(battle.fighters, fighterAt(battle.fighters, battle.active)), 'auto', 'round', 'give-up'];
}

function isLegal(battle: Battle, choice: Choice): boolean {
  return choices(battle).some((legal) =>
    typeof legal === 'string' || typeof choice === 'string'
      ? legal === choice
      : legal.skill === choice.skill && legal.target === choice.target,
  );
}

/** Plays a legal choice and all that follows up to the next decision. The battle passed in is left as it was. */
export function update(battle: Battle, choice: Choice, strategy = DEFAULT_STRATEGY): Update {
  if (!isLegal(battle, choice)) throw new RangeError(`${JSON.stringify(choice)} is not a legal choice.`);
  const rng = new Rng(battle.rng);
  const { active, actions, cunning, outcome } = battle;
  const fighters = battle.fighters.map(copyFighter);
  const revives = [...battle.revives];
  const field: Field = { fighters, active, actions, cunning, revives, outcome, random: rng, events: [] };
  if (choice === 'give-up') finish(field, 'gave-up');
  else if (choice === 'auto') playOnAuto(field, strategy, () => false);
  else if (choice === 'round') playOnAuto(field, strategy, () => hasRoundPassed(battle.fighters, fighters));
  else play(field, choice);
  return toUpdate(field, rng);
}

function playOnAuto(field: Field, strategy: StrategyId, isDone: () => boolean): void {
  while (!field.outcome && !isDone()) {
    play(field, bestMove(field, fighterAt(field.fighters, field.active), strategy));
  }
}

function hasRoundPassed(before: readonly Fighter[], now: readonly Fighter[]): boolean {
  return now
    .filter((fighter) => fighter.side === 'player' && isStanding(fighter))
    .every(({ position, turnsTaken }) => turnsTaken > fighterAt(before, position).turnsTaken);
}

function play(field: Field, move: Move): void {
  useSkill(field, move);
  playToDecision(field);
}

function toUpdate({ fighters, active, actions, cunning, revives, outcome, events }: Field, rng: Rng): Update {
  return { battle: { fighters, active, actions, cunning, revives, outcome, rng: rng.toJSON() }, events };
}
