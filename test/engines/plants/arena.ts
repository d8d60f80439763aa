import { openField } from '../../../src/engines/plants/battle/battle.ts';
import { applyEffect } from '../../../src/engines/plants/battle/status-effects.ts';
import { takeSteps } from '../../../src/engines/plants/battle/steps.ts';
import { playToDecision, useSkill } from '../../../src/engines/plants/battle/turn.ts';

/** Every percentage chance fails, and every pick is the last. */
export const UNLUCKY = { below: (bound) => bound - 1 };

/** Its passive waits for a heal, so it stays out of the way. */
export const PLAIN = 'primrose';

export const seedling = (species) => ({ species, level: 1, stage: 1 });

/**
 * A battle before its first turn, in which every plant has 100 health, 30 attack, 10 defence and 100 speed,
 * so a hit of power 10 deals 30. `plants` lists the player's and then the enemy's.
 */
export function arena(team, enemies, random = UNLUCKY) {
  const field = openField({ team: team.map(seedling), enemies: enemies.map(seedling), cunning: 0 }, random);
  for (const fighter of field.fighters) {
    Object.assign(fighter.stats, { health: 100, attack: 30, defence: 10, speed: 100 });
    fighter.health = 100;
  }
  return {
    field,
    plants: field.fighters,
    step: (user, target, ...steps) => takeSteps(field, user, steps, [target]),
    hit: (user, target, power = 10) => takeSteps(field, user, [{ do: 'strike', power }], [target]),
    apply: (target, apply, hit = 0) => applyEffect(field, target, target, apply, hit),
    /** Plays on to the player's next decision. */
    next: () => playToDecision(field),
    use: (skill, target) => useSkill(field, { skill, target: target.position }),
    events: (type) => field.events.filter((event) => event.type === type),
  };
}

/** A lone plant whose enemy never gets a turn. `pass` ends its turn with a basic attack and begins its next. */
export function alone(species = PLAIN) {
  const scene = arena([species], [PLAIN]);
  const [plant, dummy] = scene.plants;
  dummy.wait = dummy.health = dummy.stats.health = 10_000;
  const pass = () => {
    scene.use(0, dummy);
    scene.next();
  };
  return { ...scene, plant, dummy, pass };
}

export const effectsOf = (plant) => plant.effects.map(({ id }) => id);
