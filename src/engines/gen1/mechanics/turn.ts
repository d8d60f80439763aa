import { type Choice, CONTINUE, FIRST_SWITCH, isLockedIn, PASS, STRUGGLE_CHOICE } from '../choices.ts';
import type { Ending, Outcome } from '../events.ts';
import { CANNOT_MOVE, NO_MOVE, STRUGGLE } from '../move-rules.ts';
import type { Battle } from '../state/battle.ts';
import type { Side } from '../state/side.ts';
import { takeResidualDamage } from './hp.ts';
import { isStalemate } from './stalemate.ts';
import { cure } from './status.ts';
import { sendOut, switchTo } from './switching.ts';
import { takeAction } from './use-move.ts';

export const TURN_LIMIT = 1000;
const SWITCH_PRIORITY = 2;

/** Whether the trap is all that keeps it from picking a move. */
function isOnlyTrapped(side: Side): boolean {
  const { status } = side.pokemon;
  const { trapped, bideTurns } = side.active.volatiles;
  return trapped && status !== 'sleep' && status !== 'freeze' && bideTurns === 0 && !isLockedIn(side);
}

/** Takes note of a choice, and returns its priority. */
function select(side: Side, choice: Choice): number {
  if (choice >= FIRST_SWITCH) return SWITCH_PRIORITY;
  if (choice < CONTINUE) {
    side.force(side.active.moves[choice]!);
    side.selectedSlot = choice;
  } else if (choice === STRUGGLE_CHOICE) {
    side.force(STRUGGLE);
  } else if (isOnlyTrapped(side)) {
    side.force(CANNOT_MOVE);
  } else {
    // After Transform, the slot can be empty.
    side.apparentMove = side.active.moves[side.selectedSlot] ?? NO_MOVE;
  }
  return side.selectedMove.priority;
}

/** Plays one side's choice, and says whether the turn goes on: any faint ends it on the spot. */
function act(battle: Battle, side: Side, choice: Choice): boolean {
  if (choice >= FIRST_SWITCH) switchTo(battle, side, choice - FIRST_SWITCH);
  else takeAction(battle, side);
  if (side.pokemon.hp > 0 && side.foe.pokemon.hp > 0) return true;
  return settleFaints(battle, side);
}

function settleFaints(battle: Battle, side: Side): false {
  clearIfFainted(battle, side.foe);
  clearIfFainted(battle, side);
  if (side.standing === 0) finish(battle, side.foe.standing === 0 ? 'draw' : side.foe.id, 'knockout');
  else if (side.foe.standing === 0) finish(battle, side.id, 'knockout');
  return false;
}

function clearIfFainted(battle: Battle, side: Side): void {
  if (side.pokemon.hp > 0) return;
  cure(battle, side);
  side.active.reset(side.pokemon.build);
  side.standing &= ~(1 << side.slot);
  const survivor = side.foe.active.volatiles;
  survivor.trapped = false;
  survivor.trappingTurns = 0;
  battle.log?.add(side, { type: 'faint' });
}

function tickVolatiles(battle: Battle, side: Side): void {
  const { volatiles } = side.active;
  const victim = side.foe.active.volatiles;
  volatiles.flinching = false;
  if (volatiles.trappingTurns > 0) volatiles.trappingTurns = victim.trapped ? volatiles.trappingTurns - 1 : 0;
  if (victim.trapped && volatiles.trappingTurns === 0) {
    victim.trapped = false;
    battle.log?.add(side.foe, { type: 'condition-end', condition: 'trapped' });
  }
}

export function finish(battle: Battle, outcome: Outcome, ending: Ending): void {
  battle.outcome = outcome;
  battle.log?.events.push({ type: 'end', outcome, ending });
}

function endTurn(battle: Battle): void {
  if (isStalemate(battle.sides[0])) finish(battle, 'draw', 'stalemate');
  else if (battle.turn === TURN_LIMIT) finish(battle, 'draw', 'turn-limit');
  else battle.turn++;
}

/** Plays two legal choices: a whole turn, or the replacements that finish a turn in which someone fainted. */
export function play(battle: Battle, choice0: Choice, choice1: Choice): void {
  const side0 = battle.sides[0];
  const side1 = battle.sides[1];
  if (side0.pokemon.hp === 0 || side1.pokemon.hp === 0) {
    if (choice0 !== PASS) sendOut(battle, side0, choice0 - FIRST_SWITCH);
    if (choice1 !== PASS) sendOut(battle, side1, choice1 - FIRST_SWITCH);
    return endTurn(battle);
  }

  battle.log?.events.push({ type: 'turn', turn: battle.turn });
  const lead = select(side0, choice0) - select(side1, choice1) || side0.active.stats.speed - side1.active.stats.speed;
  const inOrder = lead === 0 ? battle.rng.below(2) === 0 : lead > 0;
  if (!act(battle, inOrder ? side0 : side1, inOrder ? choice0 : choice1)) return;
  if (!act(battle, inOrder ? side1 : side0, inOrder ? choice1 : choice0)) return;
  tickVolatiles(battle, side0);
  tickVolatiles(battle, side1);
  endTurn(battle);
}

/** Plays a turn that `idle` has spent on something else: it suffers its poison, burn or seed, and its foe acts. */
export function playAgainstIdle(battle: Battle, idle: Side, foeChoice: Choice): void {
  battle.log?.events.push({ type: 'turn', turn: battle.turn });
  select(idle.foe, foeChoice);
  takeResidualDamage(battle, idle);
  if (!(idle.pokemon.hp > 0 ? act(battle, idle.foe, foeChoice) : settleFaints(battle, idle))) return;
  for (const side of battle.sides) tickVolatiles(battle, side);
  endTurn(battle);
}
