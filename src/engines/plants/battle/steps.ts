import { chance, pick } from '../../rng.ts';
import type { Step, Trigger } from '../abilities.ts';
import { isHarmful, TETHER_PERCENT } from '../effects.ts';
import { powerOf } from '../growth.ts';
import { matchupBetween, share, strikeDamage } from './damage.ts';
import type { DamageSource } from './events.ts';
import { announcePassive, type Field, reached } from './field.ts';
import { alliesOf, critChance, effectOn, fighterAt, isStanding, passiveOf, traitPercent } from './fighter.ts';
import { addShield, heal, hurt, revive } from './health.ts';
import type { Fighter } from './state.ts';
import { applyEffect, endEffect, wearOff } from './status-effects.ts';

const SPLASH_PERCENT = 50;

/** Carries out a skill's or a passive's steps in order. */
export function takeSteps(field: Field, user: Fighter, steps: readonly Step[], targets: readonly Fighter[]): void {
  const dealt: number[] = [];
  for (const step of steps) {
    for (const target of step.to ? reached(field.fighters, user, step.to) : targets) {
      if (!isStanding(target)) continue;
      if (step.do === 'strike') dealt[target.position] = strikes(field, user, target, step.power, step.hits ?? 1);
      // A strike that is dodged or warded off cancels the later steps on that target.
      else if (dealt[target.position] !== 0) takeStep(field, user, target, step, dealt[target.position] ?? 0);
    }
  }
}

function takeStep(
  field: Field,
  user: Fighter,
  target: Fighter,
  step: Exclude<Step, { do: 'strike' }>,
  hit: number,
): void {
  switch (step.do) {
    case 'apply':
      return applyEffect(field, user, target, step, hit);
    case 'heal': {
      const spare = heal(field, target, powerOf(user, step.power));
      addShield(field, target, Math.floor((spare * traitPercent(user, 'overflowing')) / 100));
      return react(field, user, 'heal', target);
    }
    case 'shield':
      return addShield(field, target, powerOf(user, step.power));
    case 'delay':
      target.wait += step.percent / 100;
      field.events.push({ type: 'delayed', plant: target.position, wait: target.wait });
      return;
    case 'hasten':
      target.wait = Math.max(0, target.wait - step.percent / 100);
      field.events.push({ type: 'hastened', plant: target.position, wait: target.wait });
      return;
    case 'cleanse':
    case 'dispel':
      for (const { id } of target.effects) {
        if (isHarmful(id) === (step.do === 'cleanse')) endEffect(field, target, id, true);
      }
  }
}

/** Sets off the plant's passive, if this is its trigger. `other` is the other plant involved. */
export function react(field: Field, fighter: Fighter, trigger: Trigger, other = fighter): void {
  const passive = passiveOf(fighter);
  if (passive.kind !== 'reaction' || passive.on !== trigger || fighter.passiveSpent) return;
  if (passive.chance !== undefined && !chance(field.random, passive.chance, 100)) return;
  fighter.passiveSpent = trigger === 'wounded';
  announcePassive(field, fighter);
  const announced = field.events.length;
  takeSteps(field, fighter, passive.steps, [other]);
  // Take back the announcement if the passive changed nothing.
  if (field.events.length === announced) field.events.pop();
}

/** Deals damage, with all that follows from a wound or a faint. Returns false if nothing was dealt. */
export function wound(field: Field, target: Fighter, amount: number, source: DamageSource): boolean {
  if (!hurt(field, target, amount, source)) return false;
  if (isStanding(target)) {
    if (2 * target.health < target.stats.health) react(field, target, 'wounded');
  } else if (!revive(field, target)) {
    react(field, target, 'faint');
    for (const ally of alliesOf(field.fighters, target)) react(field, ally, 'ally-faints', target);
  }
  return true;
}

function strikes(field: Field, attacker: Fighter, target: Fighter, basePower: number, hits: number): number {
  let dealt = 0;
  for (let hit = 0; hit < hits && isStanding(attacker) && isStanding(target); hit++) {
    dealt += strike(field, attacker, target, powerOf(attacker, basePower));
  }
  return dealt;
}

function strike(field: Field, attacker: Fighter, target: Fighter, power: number): number {
  const elusive = traitPercent(target, 'elusive');
  if (elusive > 0 && chance(field.random, elusive, 100)) {
    field.events.push({ type: 'dodged', plant: target.position });
    return 0;
  }
  const crit = chance(field.random, critChance(attacker), 100);
  const damage = strikeDamage(attacker, target, power, crit);
  const partner = effectOn(target, 'tether')?.partner;
  if (!wound(field, target, damage, { cause: 'strike', crit, matchup: matchupBetween(attacker, target) })) return 0;
  wearOff(field, target, effectOn(target, 'vulnerable'), 'count');
  if (partner !== undefined) {
    wound(field, fighterAt(field.fighters, partner), share(damage, TETHER_PERCENT), { cause: 'tether' });
  }
  splash(field, attacker, damage);
  triggerStrikePassives(field, attacker, target, damage, crit);
  return damage;
}

function splash(field: Field, attacker: Fighter, damage: number): void {
  if (!effectOn(attacker, 'intoxicate')) return;
  const others = alliesOf(field.fighters, attacker).filter((ally) => ally !== attacker);
  if (others.length === 0) return;
  wound(field, pick(field.random, others), share(damage, SPLASH_PERCENT), { cause: 'intoxicate' });
}

/** The passives of both plants, after a strike has landed. */
function triggerStrikePassives(field: Field, attacker: Fighter, target: Fighter, damage: number, crit: boolean): void {
  const thorny = traitPercent(target, 'thorny');
  if (thorny > 0) wound(field, attacker, share(damage, thorny), { cause: 'thorns' });
  if (isStanding(target)) react(field, target, 'struck', attacker);
  if (!isStanding(attacker)) return;
  const draining = traitPercent(attacker, 'draining');
  if (draining > 0) heal(field, attacker, share(damage, draining));
  react(field, attacker, isStanding(target) ? 'hit' : 'knockout', target);
  if (crit) react(field, attacker, 'crit', target);
}
