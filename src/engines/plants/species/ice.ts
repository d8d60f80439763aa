import type { Species } from './species.ts';

export const ICE = {
  snowdrop: {
    name: 'Snowdrop',
    type: 'ice',
    rarity: 'common',
    role: 'attacker',
    motto: 'Small, polite, and through the ice before you wake.',
    stats: { health: 72, attack: 28, defence: 11, speed: 110 },
    passive: { name: 'First to Bloom', kind: 'reaction', on: 'opening', steps: [{ do: 'hasten', percent: 70 }] },
    skills: [
      { name: 'Icicle', cooldown: 0, aim: 'foe', steps: [{ do: 'strike', power: 13 }] },
      {
        name: 'Frostbite',
        cooldown: 2,
        aim: 'foe',
        steps: [
          { do: 'strike', power: 14 },
          { do: 'apply', effect: 'chill', power: 6 },
        ],
      },
      {
        name: 'Break the Ice',
        shortName: 'Break',
        cooldown: 3,
        aim: 'foe',
        steps: [
          { do: 'strike', power: 16 },
          { do: 'apply', effect: 'vulnerable', hits: 2 },
        ],
      },
    ],
  },
  primrose: {
    name: 'Primrose',
    type: 'ice',
    rarity: 'common',
    role: 'support',
    motto: 'Prim by name, and always carries bandages.',
    stats: { health: 94, attack: 25, defence: 14, speed: 104 },
    passive: { name: 'Thaw', kind: 'reaction', on: 'heal', steps: [{ do: 'cleanse' }] },
    skills: [
      { name: 'Cold Snap', cooldown: 0, aim: 'foe', steps: [{ do: 'strike', power: 12 }] },
      { name: 'Meltwater', cooldown: 2, aim: 'ally', steps: [{ do: 'heal', power: 42 }] },
      {
        name: 'Primrose Path',
        shortName: 'Path',
        cooldown: 4,
        aim: 'allies',
        steps: [
          { do: 'apply', effect: 'speed-up' },
          { do: 'heal', power: 12 },
        ],
      },
    ],
  },
  'winter-jasmine': {
    name: 'Winter Jasmine',
    type: 'ice',
    rarity: 'rare',
    role: 'attacker',
    motto: 'Throws stars from bare branches.',
    stats: { health: 76, attack: 27, defence: 11, speed: 107 },
    passive: { name: 'Six-Point Star', kind: 'keen', percent: 20 },
    skills: [
      { name: 'Bare Whip', cooldown: 0, aim: 'foe', steps: [{ do: 'strike', power: 13 }] },
      { name: 'Flurry', cooldown: 3, aim: 'foe', steps: [{ do: 'strike', power: 2, hits: 3 }] },
      {
        name: 'Whiteout',
        cooldown: 4,
        aim: 'foes',
        steps: [
          { do: 'strike', power: 1 },
          { do: 'apply', effect: 'speed-down' },
        ],
      },
    ],
  },
  hellebore: {
    name: 'Hellebore',
    type: 'ice',
    rarity: 'epic',
    role: 'tank',
    motto: 'Hangs its head so that you miss the smirk.',
    stats: { health: 127, attack: 24, defence: 16, speed: 83 },
    passive: {
      name: 'Bitter Root',
      kind: 'reaction',
      on: 'struck',
      steps: [{ do: 'apply', effect: 'chill', power: 3 }],
    },
    skills: [
      { name: 'Sepal Slap', shortName: 'Slap', cooldown: 0, aim: 'foe', steps: [{ do: 'strike', power: 12 }] },
      {
        name: 'Forgetful Draught',
        shortName: 'Draught',
        cooldown: 3,
        aim: 'foe',
        steps: [
          { do: 'strike', power: 16 },
          { do: 'apply', effect: 'oblivion', turns: 2 },
        ],
      },
      {
        name: 'Black Frost',
        cooldown: 4,
        aim: 'foes',
        steps: [
          { do: 'apply', effect: 'chill', power: 5 },
          { do: 'apply', effect: 'defence-up', to: 'self' },
        ],
      },
    ],
  },
  camellia: {
    name: 'Camellia',
    otherSpellings: ['Camelia'],
    type: 'ice',
    rarity: 'rare',
    role: 'tank',
    motto: 'Never drops a petal. Falls all at once, or not at all.',
    stats: { health: 119, attack: 21, defence: 17, speed: 77 },
    passive: { name: 'Falls Whole', kind: 'reaction', on: 'faint', steps: [{ do: 'shield', power: 18, to: 'allies' }] },
    skills: [
      { name: 'Glossy Leaf', shortName: 'Leaf', cooldown: 0, aim: 'foe', steps: [{ do: 'strike', power: 12 }] },
      {
        name: 'Frozen Poise',
        shortName: 'Poise',
        cooldown: 3,
        aim: 'foe',
        steps: [
          { do: 'strike', power: 14 },
          { do: 'delay', percent: 40 },
        ],
      },
      {
        name: 'Tea Ceremony',
        shortName: 'Ceremony',
        cooldown: 4,
        aim: 'allies',
        steps: [
          { do: 'heal', power: 14 },
          { do: 'shield', power: 16, to: 'self' },
        ],
      },
    ],
  },
} satisfies Record<string, Species>;
