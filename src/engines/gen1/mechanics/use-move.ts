import { pick } from '../../rng.ts';
import { CANNOT_MOVE, GLITCH_MOVE, MOVE_RULES, type MoveRule, NO_MOVE, ruleOf, STRUGGLE } from '../move-rules.ts';
import type { Battle } from '../state/battle.ts';
import { addPp } from '../state/pp.ts';
import type { Side } from '../state/side.ts';
import { connects } from './accuracy.ts';
import { attack } from './attack.ts';
import { getsToMove } from './before-move.ts';
import { takeResidualDamage } from './hp.ts';
import { useOnSelf } from './self-moves.ts';
import { buildRage } from './stages.ts';
import { useOnFoe } from './status-moves.ts';

const METRONOME_MOVES = MOVE_RULES.filter((move) => move.effect !== 'metronome' && move !== STRUGGLE);

function changePp(user: Side, change: number): void {
  if (user.selectedSlot < user.active.moves.length) user.pp = addPp(user.pp, user.selectedSlot, change);
}

/** Plays the move that Metronome or Mirror Move came up with. */
function callMove(battle: Battle, user: Side, move: MoveRule): void {
  const { pokemon, selectedSlot } = user;
  user.force(move);
  // Refund the PP, because the move's second turn spends one.
  if (move.takesTwoTurns) changePp(user, 1);
  // Glitch: a transformed Pokémon gains a PP in the same slot of its own moves.
  if (user.active.transformedInto !== 0 && selectedSlot < pokemon.build.moves.length) {
    pokemon.pp = addPp(pokemon.pp, selectedSlot, 1);
  }
  useMove(battle, user, move, false);
}

function calledMove(battle: Battle, user: Side, move: MoveRule): MoveRule {
  if (move.effect === 'metronome') return pick(battle.rng, METRONOME_MOVES);
  const { lastMove } = user.foe.active;
  return move.effect === 'mirror-move' && lastMove !== move ? lastMove : NO_MOVE;
}

function beginCharging(battle: Battle, user: Side, move: MoveRule): void {
  user.active.volatiles.charging = true;
  if (move.effect === 'vanish') user.active.volatiles.invulnerable = true;
  battle.log?.add(user, { type: 'charge', move: move.id });
}

function useMove(battle: Battle, user: Side, move: MoveRule, continued: boolean): void {
  const { active, foe } = user;
  if (move.takesTwoTurns && !active.volatiles.charging) {
    beginCharging(battle, user, move);
  } else {
    if (move.takesTwoTurns) active.volatiles.charging = active.volatiles.invulnerable = false;
    active.lastMove = move;
    if (!move.keepsLastDamage) battle.lastDamage = 0;
    battle.log?.add(user, { type: 'move', move: move.id, continued });

    if (move.isAttack) {
      attack(battle, user, move);
    } else if (move.aimsAtUser) {
      const called = calledMove(battle, user, move);
      if (called !== NO_MOVE) return callMove(battle, user, called);
      const reason = useOnSelf(battle, user, move);
      if (reason !== null) battle.log?.add(user, { type: 'fail', reason });
    } else if (connects(battle, user, move)) {
      useOnFoe(battle, user, move);
    }
    // Glitch: these two feed Rage even when they miss.
    if (move.effect === 'explode' || move.effect === 'disable') buildRage(battle, foe);
  }
  user.lastUsed = move;
  // A knockout spares the user its poison, burn and seed.
  if ((move.aimsAtUser ? user : foe).pokemon.hp > 0) takeResidualDamage(battle, user);
}

/** Glitch: with nothing selected, a sleeper's turn does not count towards waking. */
function skipTurn(battle: Battle, user: Side): void {
  if (battle.log) {
    const { status } = user.pokemon;
    const held = user.active.volatiles.trapped ? 'trapped' : 'dazed';
    battle.log.add(user, { type: 'hindered', by: status === 'sleep' || status === 'freeze' ? status : held });
  }
  takeResidualDamage(battle, user);
}

function useGlitchMove(battle: Battle, user: Side): void {
  useMove(battle, user, GLITCH_MOVE, false);
  // Mirror Move copies the real Fissure.
  user.active.lastMove = user.lastUsed = ruleOf(GLITCH_MOVE.id);
}

/** Plays the turn of a side that did not switch. */
export function takeAction(battle: Battle, user: Side): void {
  const move = user.selectedMove;
  if (move === CANNOT_MOVE) return skipTurn(battle, user);
  if (!getsToMove(battle, user, move)) return takeResidualDamage(battle, user);

  const { volatiles, moves } = user.active;
  // Glitch: when its victim switches, a trapping move starts over and spends PP again, even with no PP left.
  if (!user.foe.active.volatiles.trapped) volatiles.trappingTurns = 0;
  const continued = volatiles.charging || volatiles.raging || volatiles.thrashTurns > 0 || volatiles.trappingTurns > 0;
  if (continued) {
    if (volatiles.charging) changePp(user, -1);
  } else if (move !== STRUGGLE) {
    if (!move.takesTwoTurns) changePp(user, -1);
    // Glitch: a Pokémon thawed in mid-turn uses what its side last selected, even if a teammate did, or nobody.
    if (move === NO_MOVE) return useGlitchMove(battle, user);
    if (moves[user.selectedSlot] === move) user.show(user.selectedSlot);
  }
  useMove(battle, user, move, continued);
}
