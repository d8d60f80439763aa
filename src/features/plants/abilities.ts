import type { Skill } from '../../engines/plants/abilities.ts';
import { describePassive, describeSkill, EFFECT_TEXT } from '../../engines/plants/descriptions.ts';
import type { EffectId } from '../../engines/plants/effects.ts';
import type { Plant } from '../../engines/plants/growth.ts';
import { SPECIES } from '../../engines/plants/species/index.ts';

export function passiveLine(plant: Plant): string {
  const { passive } = SPECIES[plant.species];
  return `✨ *${passive.name}.* ${describePassive(plant, passive)}`;
}

export function skillLine(plant: Plant, skill: Skill): string {
  return `- **${skill.name}.** ${describeSkill(plant, skill)}${skill.cooldown > 0 ? ` Cooldown ${skill.cooldown}.` : ''}`;
}

/** The effects that a plant's skills and passive hand out. */
export function effectsUsedBy({ species }: Plant): EffectId[] {
  const { skills, passive } = SPECIES[species];
  const steps = [...skills, passive].flatMap((ability) => ('steps' in ability ? ability.steps : []));
  return steps.flatMap((step) => (step.do === 'apply' ? [step.effect] : []));
}

export function glossary(effects: readonly EffectId[]): string[] {
  return [...new Set(effects)].map((id) => `*${EFFECT_TEXT[id].name}:* ${EFFECT_TEXT[id].rule}`);
}
