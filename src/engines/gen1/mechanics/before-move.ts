import { chance } from '../../rng.ts';
import type { Hindrance } from '../events.ts';
import { type MoveRule, NO_MOVE } from '../move-rules.ts';
import type { Battle } from '../state/battle.ts';
import type { Side } from '../state/side.ts';
import { strike } from './attack.ts';
import { confusionDamage } from './damage.ts';
import { hurtSelf } from './hp.ts';
import { cure } from './status.ts';

const FULL_PARALYSIS_CHANCE = 63;

function hinder(battle: Battle, user: Side, by: Hindrance): false {
  battle.log?.add(user, { type: 'hindered', by });
  return false;
}

function interrupt({ active: { volatiles } }: Side): void {
  volatiles.charging = false;
  volatiles.bideTurns = volatiles.thrashTurns = volatiles.trappingTurns = 0;
}

/** Waking up takes the turn too. */
function sleep(battle: Battle, user: Side): false {
  const { pokemon } = user;
  if (++pokemon.turnsAsleep < pokemon.sleepLength) return hinder(battle, user, 'sleep');
  cure(battle, user);
  return false;
}

function passesDisable(battle: Battle, user: Side, move: MoveRule): boolean {
  const { volatiles } = user.active;
  if (--volatiles.disabledTurns === 0) {
    battle.log?.add(user, { type: 'condition-end', condition: 'disabled' });
    return true;
  }
  if (move.id !== volatiles.disabledMove) return true;
  volatiles.charging = false;
  volatiles.trappingTurns = 0;
  return hinder(battle, user, 'disabled');
}

function passesConfusion(battle: Battle, user: Side): boolean {
  const { volatiles } = user.active;
  if (--volatiles.confusionTurns === 0) {
    battle.log?.add(user, { type: 'condition-end', condition: 'confusion' });
    return true;
  }
  if (chance(battle.rng, 128, 256)) return true;
  hurtSelf(battle, user, confusionDamage(user), 'confusion');
  interrupt(user);
  volatiles.invulnerable = false;
  return false;
}

/** Glitch: each turn adds the battle's last damage, even if that was added before or dealt to someone else. */
function bide(battle: Battle, user: Side, move: MoveRule): false {
  const { volatiles } = user.active;
  volatiles.bideDamage += battle.lastDamage;
  if (--volatiles.bideTurns > 0) {
    battle.log?.add(user, { type: 'storing-energy' });
    return false;
  }
  battle.log?.add(user, { type: 'condition-end', condition: 'bide' });
  if (volatiles.bideDamage > 0) strike(battle, user, move, volatiles.bideDamage * 2);
  else battle.log?.add(user, { type: 'fail', reason: 'nothing-stored' });
  return false;
}

/** Runs everything that can take a Pokémon's turn, in the cartridge's order, and says whether it still moves. */
export function getsToMove(battle: Battle, user: Side, move: MoveRule): boolean {
  const { status } = user.pokemon;
  const { volatiles } = user.active;
  if (status === 'freeze' || status === 'sleep') {
    user.active.lastMove = NO_MOVE;
    return status === 'sleep' ? sleep(battle, user) : hinder(battle, user, 'freeze');
  }
  if (volatiles.trapped) return hinder(battle, user, 'trapped');
  if (volatiles.flinching) return hinder(battle, user, 'flinch');
  if (volatiles.recharging) {
    volatiles.recharging = false;
    return hinder(battle, user, 'recharging');
  }
  if (volatiles.disabledTurns > 0 && !passesDisable(battle, user, move)) return false;
  if (volatiles.confusionTurns > 0 && !passesConfusion(battle, user)) return false;
  if (status === 'paralysis' && chance(battle.rng, FULL_PARALYSIS_CHANCE, 256)) {
    // Glitch: a Pokémon stopped in the middle of Fly or Dig stays out of reach.
    interrupt(user);
    return hinder(battle, user, 'paralysis');
  }
  return volatiles.bideTurns === 0 || bide(battle, user, move);
}
