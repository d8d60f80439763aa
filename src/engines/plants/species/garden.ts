import type { Species } from './species.ts';

export const GARDEN = {
  rose: {
    name: 'Rose',
    type: 'garden',
    rarity: 'legendary',
    role: 'attacker',
    motto: 'By any other name, just as sharp.',
    stats: { health: 86, attack: 31, defence: 13, speed: 99 },
    passive: { name: 'Every Rose', kind: 'thorny', percent: 35 },
    skills: [
      { name: 'Prick', cooldown: 0, aim: 'foe', steps: [{ do: 'strike', power: 14 }] },
      {
        name: 'Heartbreak',
        cooldown: 2,
        aim: 'foe',
        steps: [
          { do: 'strike', power: 18 },
          { do: 'apply', effect: 'wilt', percent: 60 },
        ],
      },
      {
        name: 'Dozen Red',
        cooldown: 4,
        aim: 'foes',
        steps: [
          { do: 'strike', power: 1 },
          { do: 'apply', effect: 'wilt', percent: 45 },
        ],
      },
    ],
  },
  peony: {
    name: 'Peony',
    type: 'garden',
    rarity: 'rare',
    role: 'support',
    motto: 'Believes that too much is nearly enough.',
    stats: { health: 104, attack: 28, defence: 15, speed: 102 },
    passive: { name: 'Abundance', kind: 'overflowing', percent: 100 },
    skills: [
      { name: 'Ruffle', cooldown: 0, aim: 'foe', steps: [{ do: 'strike', power: 12 }] },
      {
        name: 'Plump Up',
        cooldown: 2,
        aim: 'ally',
        steps: [
          { do: 'heal', power: 44 },
          { do: 'apply', effect: 'defence-up' },
        ],
      },
      { name: 'Petal Shower', shortName: 'Shower', cooldown: 4, aim: 'allies', steps: [{ do: 'heal', power: 30 }] },
    ],
  },
  magnolia: {
    name: 'Magnolia',
    type: 'garden',
    rarity: 'epic',
    role: 'tank',
    motto: 'Was here before the bees, and mentions it often.',
    stats: { health: 119, attack: 20, defence: 17, speed: 61 },
    passive: { name: 'Older than Bees', kind: 'enduring' },
    skills: [
      { name: 'Bough Down', cooldown: 0, aim: 'foe', steps: [{ do: 'strike', power: 13 }] },
      {
        name: 'Ancient Bark',
        shortName: 'Bark',
        cooldown: 3,
        aim: 'self',
        steps: [
          { do: 'shield', power: 30 },
          { do: 'apply', effect: 'defence-up' },
        ],
      },
      {
        name: 'Timber',
        cooldown: 4,
        aim: 'foe',
        steps: [
          { do: 'strike', power: 32 },
          { do: 'apply', effect: 'speed-down' },
        ],
      },
    ],
  },
  hydrangea: {
    name: 'Hydrangea',
    type: 'garden',
    rarity: 'common',
    role: 'tank',
    motto: 'Pink or blue, depending on the company.',
    stats: { health: 127, attack: 20, defence: 15, speed: 74 },
    passive: { name: 'Change of Hue', kind: 'adaptable' },
    skills: [
      { name: 'Mophead', cooldown: 0, aim: 'foe', steps: [{ do: 'strike', power: 12 }] },
      {
        name: 'Deep Drink',
        shortName: 'Drink',
        cooldown: 3,
        aim: 'self',
        steps: [{ do: 'heal', power: 34 }, { do: 'cleanse' }],
      },
      {
        name: 'Cloudburst',
        cooldown: 4,
        aim: 'foes',
        steps: [
          { do: 'strike', power: 4 },
          { do: 'apply', effect: 'attack-down' },
        ],
      },
    ],
  },
  'sweet-pea': {
    name: 'Sweet Pea',
    type: 'garden',
    rarity: 'common',
    role: 'attacker',
    motto: 'Clingy, and proud of it.',
    stats: { health: 76, attack: 28, defence: 11, speed: 101 },
    passive: {
      name: 'Peas in a Pod',
      kind: 'reaction',
      on: 'ally-faints',
      steps: [
        { do: 'apply', effect: 'attack-up', to: 'self' },
        { do: 'hasten', percent: 50, to: 'self' },
      ],
    },
    skills: [
      { name: 'Pea Shot', cooldown: 0, aim: 'foe', steps: [{ do: 'strike', power: 14 }] },
      {
        name: 'Entwine',
        cooldown: 3,
        aim: 'foe',
        steps: [
          { do: 'apply', effect: 'tether', turns: 3 },
          { do: 'strike', power: 22 },
        ],
      },
      { name: 'Pod Volley', cooldown: 3, aim: 'foe', steps: [{ do: 'strike', power: 1, hits: 3 }] },
    ],
  },
  chrysanthemum: {
    name: 'Chrysanthemum',
    type: 'garden',
    rarity: 'rare',
    role: 'attacker',
    motto: 'A thousand petals, each one whetted.',
    stats: { health: 89, attack: 31, defence: 13, speed: 98 },
    passive: { name: 'Quilled Petals', kind: 'piercing', percent: 40 },
    skills: [
      { name: 'Quill', cooldown: 0, aim: 'foe', steps: [{ do: 'strike', power: 11 }] },
      {
        name: 'Imperial Decree',
        shortName: 'Decree',
        cooldown: 3,
        aim: 'foe',
        steps: [{ do: 'dispel' }, { do: 'strike', power: 30 }],
      },
      { name: 'Autumn Gale', cooldown: 4, aim: 'foes', steps: [{ do: 'strike', power: 1 }] },
    ],
  },
} satisfies Record<string, Species>;
