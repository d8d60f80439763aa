import {
  BOOST_PERCENT,
  BOOST_TURNS,
  DAMAGE_OVER_TIME_TURNS,
  type EffectId,
  type EffectSpec,
  HITS_TO_WAKE,
  isHarmful,
  MAX_CORROSION_STACKS,
} from '../effects.ts';
import { powerOf } from '../growth.ts';
import { share } from './damage.ts';
import { announcePassive, type Field } from './field.ts';
import { alliesOf, effectOn, fighterAt, passiveOf, weakestOf } from './fighter.ts';
import type { Effect, Fighter } from './state.ts';

export function resists(fighter: Fighter, id: EffectId): boolean {
  return passiveOf(fighter).kind === 'immune' && isHarmful(id);
}

/** `hit` is the damage that the same skill has just dealt to the target, of which Wilt is a share. */
export function applyEffect(field: Field, source: Fighter, target: Fighter, spec: EffectSpec, hit: number): void {
  if (resists(target, spec.effect)) announcePassive(field, target);
  else if (spec.effect === 'tether') tether(field, target, spec.turns);
  else if (spec.effect !== 'wilt' || hit > 0) setEffect(field, target, effectOf(spec, source, target, hit));
}

/** The effect that results, stacked with any that the target already has. */
export function effectOf(spec: EffectSpec, source: Fighter, target: Fighter, hit: number): Effect {
  const id = spec.effect;
  const { amount = 0, count = 0, turns = 0 } = effectOn(target, id) ?? {};
  switch (spec.effect) {
    case 'wilt':
      return { id, turns: DAMAGE_OVER_TIME_TURNS, amount: amount + share(hit, spec.percent) };
    case 'chill':
      return { id, turns: DAMAGE_OVER_TIME_TURNS, amount: Math.max(amount, powerOf(source, spec.power)) };
    case 'corrosion':
      return count < MAX_CORROSION_STACKS
        ? { id, turns: DAMAGE_OVER_TIME_TURNS, count: count + 1, amount: amount + powerOf(source, spec.power) }
        : { id, turns: DAMAGE_OVER_TIME_TURNS, count, amount };
    case 'sleep':
      return { id, count: HITS_TO_WAKE };
    case 'vulnerable':
    case 'ward':
      return { id, count: Math.max(count, spec.hits) };
    case 'regrowth':
      return {
        id,
        turns: Math.max(turns, BOOST_TURNS),
        amount: share(target.stats.health, BOOST_PERCENT / BOOST_TURNS),
      };
    default:
      return { id, turns: Math.max(turns, 'turns' in spec ? spec.turns : BOOST_TURNS) };
  }
}

export function setEffect(field: Field, target: Fighter, effect: Effect): void {
  target.effects = [...target.effects.filter(({ id }) => id !== effect.id), effect];
  field.events.push({ type: 'affected', plant: target.position, effect: { ...effect } });
}

/** `early` marks an effect that was taken away, as against one that ran out. */
export function endEffect(field: Field, bearer: Fighter, id: EffectId, early: boolean): void {
  const effect = effectOn(bearer, id);
  if (!effect) return;
  bearer.effects = bearer.effects.filter((other) => other !== effect);
  field.events.push({ type: 'effect-ended', plant: bearer.position, id, early });
  if (effect.partner !== undefined) endEffect(field, fighterAt(field.fighters, effect.partner), id, early);
}

/** Uses up one of an effect's turns or hits, and ends it with the last. */
export function wearOff(field: Field, bearer: Fighter, effect: Effect | undefined, by: 'turns' | 'count'): void {
  const left = effect?.[by];
  if (effect === undefined || left === undefined) return;
  if (left > 1) effect[by] = left - 1;
  else endEffect(field, bearer, effect.id, false);
}

/** Links the target to its weakest ally. A plant holds one link, so theirs are cut first. */
function tether(field: Field, target: Fighter, turns: number): void {
  const others = alliesOf(field.fighters, target).filter((ally) => ally !== target && !resists(ally, 'tether'));
  const [partner] = weakestOf(others);
  if (!partner) return;
  endEffect(field, target, 'tether', false);
  endEffect(field, partner, 'tether', false);
  setEffect(field, target, { id: 'tether', turns, partner: partner.position });
  setEffect(field, partner, { id: 'tether', turns, partner: target.position });
}
