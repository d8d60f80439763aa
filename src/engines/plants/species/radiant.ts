import type { Species } from './species.ts';

export const RADIANT = {
  zinnia: {
    name: 'Zinnia',
    type: 'radiant',
    rarity: 'rare',
    role: 'attacker',
    motto: 'Snip one bloom and two more turn up to complain.',
    stats: { health: 81, attack: 31, defence: 12, speed: 108 },
    passive: {
      name: 'Cut and Come Again',
      kind: 'reaction',
      on: 'knockout',
      steps: [{ do: 'hasten', percent: 100, to: 'self' }],
    },
    skills: [
      { name: 'Colour Pop', shortName: 'Pop', cooldown: 0, aim: 'foe', steps: [{ do: 'strike', power: 14 }] },
      { name: 'Firecracker', cooldown: 2, aim: 'foe', steps: [{ do: 'strike', power: 8, hits: 2 }] },
      { name: 'Confetti Cannon', shortName: 'Cannon', cooldown: 4, aim: 'foes', steps: [{ do: 'strike', power: 5 }] },
    ],
  },
  sunflower: {
    name: 'Sunflower',
    type: 'radiant',
    rarity: 'epic',
    role: 'tank',
    motto: 'Has never once looked on the dark side.',
    stats: { health: 132, attack: 23, defence: 16, speed: 81 },
    passive: { name: 'Sun Tracker', kind: 'reaction', on: 'turn', steps: [{ do: 'shield', power: 8 }] },
    skills: [
      { name: 'Seed Spit', cooldown: 0, aim: 'foe', steps: [{ do: 'strike', power: 12 }] },
      {
        name: 'Bask',
        cooldown: 3,
        aim: 'self',
        steps: [
          { do: 'apply', effect: 'regrowth' },
          { do: 'apply', effect: 'attack-up' },
        ],
      },
      {
        name: 'High Noon',
        cooldown: 4,
        aim: 'foes',
        steps: [
          { do: 'strike', power: 5 },
          { do: 'apply', effect: 'crit-down' },
        ],
      },
    ],
  },
  daisy: {
    name: 'Daisy',
    type: 'radiant',
    rarity: 'common',
    role: 'support',
    motto: 'Loves you. Loves you not. Loves you.',
    stats: { health: 97, attack: 26, defence: 14, speed: 110 },
    passive: {
      name: "Day's Eye",
      kind: 'reaction',
      on: 'turn',
      steps: [{ do: 'heal', power: 10, to: 'weakest-ally' }],
    },
    skills: [
      { name: 'Petal Pluck', shortName: 'Pluck', cooldown: 0, aim: 'foe', steps: [{ do: 'strike', power: 12 }] },
      {
        name: 'Loves Me',
        cooldown: 2,
        aim: 'ally',
        steps: [
          { do: 'heal', power: 44 },
          { do: 'apply', effect: 'crit-up' },
        ],
      },
      { name: 'Daisy Chain', cooldown: 4, aim: 'allies', steps: [{ do: 'shield', power: 18 }] },
    ],
  },
  marigold: {
    name: 'Marigold',
    type: 'radiant',
    rarity: 'common',
    role: 'tank',
    motto: 'Guards the tomatoes, and takes it very seriously.',
    stats: { health: 122, attack: 20, defence: 16, speed: 76 },
    passive: {
      name: 'Pest Control',
      kind: 'reaction',
      on: 'struck',
      chance: 25,
      steps: [{ do: 'apply', effect: 'attack-down' }],
    },
    skills: [
      { name: 'Pungent Puff', shortName: 'Puff', cooldown: 0, aim: 'foe', steps: [{ do: 'strike', power: 12 }] },
      {
        name: 'Gold Standard',
        shortName: 'Standard',
        cooldown: 3,
        aim: 'foe',
        steps: [
          { do: 'strike', power: 14 },
          { do: 'shield', power: 20, to: 'self' },
        ],
      },
      {
        name: 'Festival Garland',
        shortName: 'Garland',
        cooldown: 4,
        aim: 'allies',
        steps: [{ do: 'cleanse' }, { do: 'apply', effect: 'defence-up' }, { do: 'heal', power: 10 }],
      },
    ],
  },
  daffodil: {
    name: 'Daffodil',
    type: 'radiant',
    rarity: 'rare',
    role: 'support',
    motto: 'Blows its own trumpet, mostly at dawn.',
    stats: { health: 85, attack: 23, defence: 13, speed: 97 },
    passive: {
      name: 'Herald of Spring',
      kind: 'reaction',
      on: 'opening',
      steps: [{ do: 'apply', effect: 'speed-up', to: 'allies' }],
    },
    skills: [
      { name: 'Toot', cooldown: 0, aim: 'foe', steps: [{ do: 'strike', power: 12 }] },
      {
        name: 'Vain Reflection',
        shortName: 'Reflection',
        cooldown: 3,
        aim: 'foe',
        steps: [
          { do: 'strike', power: 12 },
          { do: 'apply', effect: 'madness', turns: 1 },
        ],
      },
      {
        name: 'Reveille',
        cooldown: 4,
        aim: 'allies',
        steps: [{ do: 'apply', effect: 'attack-up' }, { do: 'cleanse' }],
      },
    ],
  },
} satisfies Record<string, Species>;
