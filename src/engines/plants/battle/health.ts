import { share } from './damage.ts';
import type { DamageSource } from './events.ts';
import { announcePassive, type Field } from './field.ts';
import { effectOn, isStanding, passiveOf, traitPercent } from './fighter.ts';
import type { Fighter } from './state.ts';
import { endEffect, wearOff } from './status-effects.ts';

/** Deals damage of any cause, to the shield first. Returns false if nothing was dealt. */
export function hurt(field: Field, target: Fighter, amount: number, source: DamageSource): boolean {
  if (!isStanding(target) || amount === 0) return false;
  const plant = target.position;
  const ward = effectOn(target, 'ward');
  if (ward) {
    field.events.push({ type: 'warded', plant });
    wearOff(field, target, ward, 'count');
    return false;
  }
  const absorbed = Math.min(target.shield, amount);
  const left = target.health - (amount - absorbed);
  const endures = left <= 0 && passiveOf(target).kind === 'enduring' && !target.passiveSpent;
  target.shield -= absorbed;
  target.health = Math.max(endures ? 1 : 0, left);
  field.events.push({ type: 'damaged', plant, amount, health: target.health, shield: target.shield, ...source });
  if (endures) spendPassive(field, target);
  if (isStanding(target)) wearOff(field, target, effectOn(target, 'sleep'), 'count');
  else faint(field, target);
  return true;
}

/** Returns the healing that the target had no room for. */
export function heal(field: Field, target: Fighter, power: number): number {
  const offered = share(power, target.stats.healing);
  const amount = Math.min(offered, target.stats.health - target.health);
  target.health += amount;
  if (amount > 0) field.events.push({ type: 'healed', plant: target.position, amount, health: target.health });
  return offered - amount;
}

/** Shields add up, to as much as the plant's full health. */
export function addShield(field: Field, target: Fighter, power: number): void {
  const amount = Math.min(power, target.stats.health - target.shield);
  target.shield += amount;
  if (amount > 0) field.events.push({ type: 'shielded', plant: target.position, amount, shield: target.shield });
}

function spendPassive(field: Field, fighter: Fighter): void {
  fighter.passiveSpent = true;
  announcePassive(field, fighter);
}

function faint(field: Field, fighter: Fighter): void {
  endEffect(field, fighter, 'tether', false);
  fighter.effects = [];
  field.events.push({ type: 'fainted', plant: fighter.position });
}

/** Brings a fainted plant back, by its own passive before a blessing. Returns whether it stands again. */
export function revive(field: Field, fighter: Fighter): boolean {
  let percent = fighter.passiveSpent ? 0 : traitPercent(fighter, 'perennial');
  if (percent > 0) spendPassive(field, fighter);
  else if (fighter.side === 'player') percent = field.revives.pop() ?? 0;
  if (percent === 0) return false;
  fighter.health = share(fighter.stats.health, percent);
  field.events.push({ type: 'revived', plant: fighter.position, amount: fighter.health, health: fighter.health });
  return true;
}
