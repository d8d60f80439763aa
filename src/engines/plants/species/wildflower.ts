import type { Species } from './species.ts';

export const WILDFLOWER = {
  lily: {
    name: 'Lily',
    type: 'wildflower',
    rarity: 'rare',
    role: 'support',
    motto: 'Pure of heart. Ruinous to white shirts.',
    stats: { health: 100, attack: 28, defence: 14, speed: 108 },
    passive: {
      name: 'Consider the Lilies',
      kind: 'reaction',
      on: 'wounded',
      steps: [{ do: 'heal', power: 26, to: 'allies' }],
    },
    skills: [
      { name: 'Stamen Strike', shortName: 'Strike', cooldown: 0, aim: 'foe', steps: [{ do: 'strike', power: 12 }] },
      {
        name: 'Pollen Stain',
        cooldown: 3,
        aim: 'foe',
        steps: [
          { do: 'strike', power: 12 },
          { do: 'apply', effect: 'vulnerable', hits: 2 },
        ],
      },
      {
        name: 'Gild the Lily',
        shortName: 'Gild',
        cooldown: 3,
        aim: 'ally',
        steps: [
          { do: 'shield', power: 46 },
          { do: 'apply', effect: 'attack-up' },
        ],
      },
    ],
  },
  hibiscus: {
    name: 'Hibiscus',
    type: 'wildflower',
    rarity: 'epic',
    role: 'attacker',
    motto: 'Blooms for a day, and makes it count.',
    stats: { health: 86, attack: 31, defence: 12, speed: 105 },
    passive: { name: "One Day's Glory", kind: 'fresh', percent: 25 },
    skills: [
      { name: 'Hula Hit', cooldown: 0, aim: 'foe', steps: [{ do: 'strike', power: 12 }] },
      {
        name: 'Tropical Punch',
        shortName: 'Punch',
        cooldown: 3,
        aim: 'foe',
        steps: [
          { do: 'strike', power: 22 },
          { do: 'apply', effect: 'intoxicate', turns: 2 },
        ],
      },
      {
        name: 'Heatwave',
        cooldown: 4,
        aim: 'foe',
        steps: [
          { do: 'strike', power: 20 },
          { do: 'apply', effect: 'wilt', percent: 75 },
        ],
      },
    ],
  },
  poppy: {
    name: 'Poppy',
    type: 'wildflower',
    rarity: 'common',
    role: 'attacker',
    motto: 'Sweet dreams. It will mind your things.',
    stats: { health: 86, attack: 33, defence: 12, speed: 110 },
    passive: { name: 'Dream Thief', kind: 'opportunist', percent: 30 },
    skills: [
      { name: 'Pod Rattle', shortName: 'Rattle', cooldown: 0, aim: 'foe', steps: [{ do: 'strike', power: 13 }] },
      {
        name: 'Field of Red',
        cooldown: 3,
        aim: 'foes',
        steps: [
          { do: 'apply', effect: 'defence-down' },
          { do: 'apply', effect: 'crit-down' },
        ],
      },
      {
        name: 'Deep Slumber',
        shortName: 'Slumber',
        cooldown: 4,
        aim: 'foe',
        steps: [
          { do: 'strike', power: 16 },
          { do: 'apply', effect: 'sleep' },
        ],
      },
    ],
  },
  tulip: {
    name: 'Tulip',
    type: 'wildflower',
    rarity: 'rare',
    role: 'attacker',
    motto: 'Once cost more than a house, and has not forgotten.',
    stats: { health: 84, attack: 30, defence: 13, speed: 99 },
    passive: {
      name: 'Tulip Mania',
      kind: 'reaction',
      on: 'crit',
      steps: [{ do: 'apply', effect: 'attack-up', to: 'allies' }],
    },
    skills: [
      { name: 'Bulb Bash', cooldown: 0, aim: 'foe', steps: [{ do: 'strike', power: 14 }] },
      {
        name: 'Speculate',
        cooldown: 2,
        aim: 'foe',
        steps: [
          { do: 'apply', effect: 'crit-up', to: 'self' },
          { do: 'strike', power: 6, hits: 2 },
        ],
      },
      {
        name: 'Market Crash',
        shortName: 'Crash',
        cooldown: 4,
        aim: 'foe',
        steps: [
          { do: 'strike', power: 40 },
          { do: 'apply', effect: 'defence-down', to: 'self' },
        ],
      },
    ],
  },
  lotus: {
    name: 'Lotus',
    type: 'wildflower',
    rarity: 'legendary',
    role: 'support',
    motto: 'Grew up in the mud, and none of it stuck.',
    stats: { health: 102, attack: 27, defence: 15, speed: 106 },
    passive: { name: 'Unstained', kind: 'immune' },
    skills: [
      { name: 'Ripple', cooldown: 0, aim: 'foe', steps: [{ do: 'strike', power: 12 }] },
      {
        name: 'Still Water',
        cooldown: 3,
        aim: 'ally',
        steps: [
          { do: 'apply', effect: 'ward', hits: 1 },
          { do: 'heal', power: 28 },
        ],
      },
      {
        name: 'Enlighten',
        cooldown: 4,
        aim: 'allies',
        steps: [{ do: 'cleanse' }, { do: 'heal', power: 18 }, { do: 'apply', effect: 'crit-up' }],
      },
    ],
  },
  dandelion: {
    name: 'Dandelion',
    type: 'wildflower',
    rarity: 'common',
    role: 'tank',
    motto: 'You have not seen the last of it.',
    stats: { health: 107, attack: 20, defence: 15, speed: 80 },
    passive: { name: 'Taproot', kind: 'perennial', percent: 30 },
    skills: [
      { name: "Lion's Tooth", shortName: 'Tooth', cooldown: 0, aim: 'foe', steps: [{ do: 'strike', power: 12 }] },
      { name: 'Clock Puff', cooldown: 3, aim: 'foes', steps: [{ do: 'delay', percent: 25 }] },
      {
        name: 'Make a Wish',
        shortName: 'Wish',
        cooldown: 4,
        aim: 'self',
        steps: [
          { do: 'apply', effect: 'regrowth' },
          { do: 'apply', effect: 'speed-up', to: 'allies' },
        ],
      },
    ],
  },
} satisfies Record<string, Species>;
