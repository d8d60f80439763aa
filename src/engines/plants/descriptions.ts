import { capitalised, counted } from '../../text/format.ts';
import type { Aim, Passive, Reach, Skill, Step, Trigger } from './abilities.ts';
import { type BlessingId, BLESSINGS, type Bonus } from './blessings.ts';
import {
  BOOST_PERCENT,
  BOOST_TURNS,
  CRIT_BOOST_POINTS,
  DAMAGE_OVER_TIME_TURNS,
  type EffectId,
  type EffectSpec,
  HITS_TO_WAKE,
  MAX_CORROSION_STACKS,
  TETHER_PERCENT,
  VULNERABLE_PERCENT,
} from './effects.ts';
import { type Plant, powerOf } from './growth.ts';

const BRIEFLY = `for ${BOOST_TURNS} turns`;

export const EFFECT_TEXT: Record<EffectId, { name: string; rule: string }> = {
  wilt: { name: 'Wilt', rule: `Takes a share of the hit again, over ${DAMAGE_OVER_TIME_TURNS} turns.` },
  corrosion: {
    name: 'Dark Corrosion',
    rule: `Damage each turn for ${DAMAGE_OVER_TIME_TURNS} turns. Stacks to ${MAX_CORROSION_STACKS}.`,
  },
  chill: { name: 'Chill', rule: `Damage each turn for ${DAMAGE_OVER_TIME_TURNS} turns.` },
  sleep: { name: 'Sleep', rule: `Skips its turns until it has taken damage ${HITS_TO_WAKE} times.` },
  vulnerable: { name: 'Vulnerable', rule: `The next hits on it deal +${VULNERABLE_PERCENT}%.` },
  intoxicate: { name: 'Intoxicate', rule: 'Its attacks splash half their damage on one of its allies.' },
  oblivion: { name: 'Oblivion', rule: 'Can use only its basic skill.' },
  madness: { name: 'Madness', rule: 'Uses its basic skill on anyone, friend or foe.' },
  tether: { name: 'Tether', rule: `Linked to its weakest ally: ${TETHER_PERCENT}% of a hit on one hurts the other.` },
  'attack-down': { name: 'Attack Down', rule: `−${BOOST_PERCENT}% attack ${BRIEFLY}.` },
  'defence-down': { name: 'Defence Down', rule: `−${BOOST_PERCENT}% defence ${BRIEFLY}.` },
  'speed-down': { name: 'Speed Down', rule: `−${BOOST_PERCENT}% speed ${BRIEFLY}.` },
  'crit-down': { name: 'Crit Down', rule: `−${CRIT_BOOST_POINTS} points of crit chance ${BRIEFLY}.` },
  'attack-up': { name: 'Attack Up', rule: `+${BOOST_PERCENT}% attack ${BRIEFLY}.` },
  'defence-up': { name: 'Defence Up', rule: `+${BOOST_PERCENT}% defence ${BRIEFLY}.` },
  'speed-up': { name: 'Speed Up', rule: `+${BOOST_PERCENT}% speed ${BRIEFLY}.` },
  'crit-up': { name: 'Crit Up', rule: `+${CRIT_BOOST_POINTS} points of crit chance ${BRIEFLY}.` },
  regrowth: { name: 'Regrowth', rule: `Heals ${BOOST_PERCENT}% of its health over ${BOOST_TURNS} turns.` },
  ward: { name: 'Ward', rule: 'Blocks the next damage.' },
};

const WHOM: Record<Aim | Reach, string> = {
  foe: 'one foe',
  foes: 'all foes',
  ally: 'one ally',
  allies: 'all allies',
  self: 'itself',
  'weakest-ally': 'the weakest ally',
};

const TRIGGERS: Record<Trigger, { when: string; other: string }> = {
  opening: { when: 'As the battle starts', other: WHOM.self },
  turn: { when: 'At the start of its turn', other: WHOM.self },
  hit: { when: 'When it lands a hit', other: 'the target' },
  crit: { when: 'When it lands a critical hit', other: 'the target' },
  knockout: { when: 'When it knocks a plant out', other: 'the target' },
  heal: { when: 'When it heals a plant', other: 'that plant' },
  struck: { when: 'When it is hit', other: 'the attacker' },
  wounded: { when: 'The first time it drops below half health', other: WHOM.self },
  faint: { when: 'When it faints', other: WHOM.self },
  'ally-faints': { when: 'When an ally faints', other: 'that ally' },
};

/** With the figures that the skill has at this plant's level and stage. */
export function describeSkill(plant: Plant, skill: Skill): string {
  return describeSteps(plant, skill.steps, WHOM[skill.aim]).map(capitalised).join(' ');
}

export function describePassive(plant: Plant, passive: Passive): string {
  switch (passive.kind) {
    case 'reaction': {
      const { when, other } = TRIGGERS[passive.on];
      const odds = passive.chance === undefined ? '' : ` (${passive.chance}% chance)`;
      return `${when}${odds}, ${describeSteps(plant, passive.steps, other).join(' ')}`;
    }
    case 'keen':
      return `Has ${passive.percent} points more crit chance.`;
    case 'piercing':
      return `Ignores ${passive.percent}% of its target's defence.`;
    case 'waxing':
      return `Gains ${passive.percent}% attack with each turn that it takes.`;
    case 'opportunist':
      return `Has +${passive.percent}% attack against a plant with a harmful effect.`;
    case 'fresh':
      return `Has +${passive.percent}% attack while above half health.`;
    case 'draining':
      return `Heals for ${passive.percent}% of the damage of its hits.`;
    case 'thorny':
      return `Returns ${passive.percent}% of each hit to the attacker.`;
    case 'elusive':
      return `Dodges ${passive.percent}% of hits.`;
    case 'perennial':
      return `Once a battle, grows back from fainting with ${passive.percent}% health.`;
    case 'overflowing':
      return `${passive.percent}% of its healing beyond full health becomes a shield.`;
    case 'adaptable':
      return 'Type never counts against it, whether it attacks or defends.';
    case 'enduring':
      return 'Once a battle, survives a fatal blow with 1 health.';
    case 'immune':
      return 'Harmful effects never touch it.';
  }
}

/** A sentence for each run of steps that reach the same plants. */
function describeSteps(plant: Plant, steps: readonly Step[], aimedAt: string): string[] {
  const runs: { whom: string; phrases: string[] }[] = [];
  for (const step of steps) {
    const whom = step.to ? WHOM[step.to] : aimedAt;
    const last = runs.at(-1);
    if (last?.whom === whom) last.phrases.push(describeStep(plant, step));
    else runs.push({ whom, phrases: [describeStep(plant, step)] });
  }
  return runs.map(({ whom, phrases }) => `on ${whom}: ${phrases.join(', ')}.`);
}

function describeStep(plant: Plant, step: Step): string {
  switch (step.do) {
    case 'strike':
      return `${step.hits ? `${step.hits} hits` : 'a hit'} of power ${powerOf(plant, step.power)}`;
    case 'heal':
    case 'shield':
      return `${step.do} ${powerOf(plant, step.power)}`;
    case 'delay':
      return `next turn ${step.percent}% later`;
    case 'hasten':
      return step.percent >= 100 ? 'another turn at once' : `next turn ${step.percent}% sooner`;
    case 'cleanse':
      return 'remove harmful effects';
    case 'dispel':
      return 'remove helpful effects';
    case 'apply':
      return describeEffect(plant, step);
  }
}

function describeEffect(plant: Plant, spec: EffectSpec): string {
  const { name } = EFFECT_TEXT[spec.effect];
  if ('percent' in spec) return `${name} (${spec.percent}% of the hit)`;
  if ('power' in spec) return `${name} (${powerOf(plant, spec.power)} a turn)`;
  if ('hits' in spec) return `${name} (${counted(spec.hits, 'hit')})`;
  return 'turns' in spec ? `${name} (${counted(spec.turns, 'turn')})` : name;
}

export function describeBlessing(id: BlessingId): string {
  return BLESSINGS[id].bonuses.map(describeBonus).join(' ');
}

function describeBonus(bonus: Bonus): string {
  switch (bonus.kind) {
    case 'raise':
      return bonus.stat === 'crit' ? `+${bonus.percent} points of crit chance.` : `+${bonus.percent}% ${bonus.stat}.`;
    case 'lower':
      return `Enemies have −${bonus.percent}% ${bonus.stat}.`;
    case 'boost':
      return `Start with ${EFFECT_TEXT[bonus.effect].name}. ${EFFECT_TEXT[bonus.effect].rule}`;
    case 'shield':
      return `Start with a shield of ${bonus.percent}% of health.`;
    case 'head-start':
      return `First turns come ${bonus.percent}% sooner.`;
    case 'revive':
      return `Once a battle, a fainted plant returns with ${bonus.percent}% health.`;
    case 'ward':
      return `Each plant blocks damage ${counted(bonus.hits, 'time')} a battle.`;
    case 'expose':
      return `Enemies start Vulnerable: +${VULNERABLE_PERCENT}% damage from ${counted(bonus.hits, 'hit')}.`;
  }
}
