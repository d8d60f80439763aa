import type { Species } from './species.ts';

export const NOCTURNAL = {
  nightshade: {
    name: 'Nightshade',
    type: 'nocturnal',
    rarity: 'common',
    role: 'attacker',
    motto: 'Do try the berries.',
    stats: { health: 91, attack: 34, defence: 13, speed: 114 },
    passive: {
      name: 'Belladonna',
      kind: 'reaction',
      on: 'hit',
      steps: [{ do: 'apply', effect: 'corrosion', power: 5 }],
    },
    skills: [
      { name: 'Black Berry', shortName: 'Berry', cooldown: 0, aim: 'foe', steps: [{ do: 'strike', power: 12 }] },
      {
        name: "Witch's Brew",
        shortName: 'Brew',
        cooldown: 3,
        aim: 'foe',
        steps: [
          { do: 'strike', power: 20 },
          { do: 'apply', effect: 'intoxicate', turns: 2 },
        ],
      },
      { name: 'Creeping Dark', cooldown: 4, aim: 'foes', steps: [{ do: 'apply', effect: 'corrosion', power: 7 }] },
    ],
  },
  moonflower: {
    name: 'Moonflower',
    type: 'nocturnal',
    rarity: 'legendary',
    role: 'attacker',
    motto: 'Arrives late and outshines everyone.',
    stats: { health: 88, attack: 31, defence: 13, speed: 101 },
    passive: { name: 'Waxing', kind: 'waxing', percent: 10 },
    skills: [
      { name: 'Moonbeam', cooldown: 0, aim: 'foe', steps: [{ do: 'strike', power: 13 }] },
      {
        name: 'Eclipse',
        cooldown: 3,
        aim: 'foe',
        steps: [
          { do: 'strike', power: 22 },
          { do: 'apply', effect: 'oblivion', turns: 2 },
        ],
      },
      { name: 'Full Moon', cooldown: 4, aim: 'foes', steps: [{ do: 'strike', power: 5 }] },
    ],
  },
  orchid: {
    name: 'Orchid',
    type: 'nocturnal',
    rarity: 'epic',
    role: 'support',
    motto: 'Is it a bee? A moth? It will never tell.',
    stats: { health: 90, attack: 27, defence: 13, speed: 111 },
    passive: { name: 'Mimicry', kind: 'elusive', percent: 25 },
    skills: [
      { name: 'Velvet Lash', cooldown: 0, aim: 'foe', steps: [{ do: 'strike', power: 12 }] },
      {
        name: 'Aerial Roots',
        shortName: 'Roots',
        cooldown: 2,
        aim: 'foe',
        steps: [
          { do: 'apply', effect: 'tether', turns: 3 },
          { do: 'strike', power: 20 },
        ],
      },
      {
        name: 'Beguile',
        cooldown: 4,
        aim: 'foe',
        steps: [{ do: 'dispel' }, { do: 'apply', effect: 'madness', turns: 2 }],
      },
    ],
  },
  lavender: {
    name: 'Lavender',
    type: 'nocturnal',
    rarity: 'common',
    role: 'support',
    motto: 'Wins most arguments by bedtime.',
    stats: { health: 100, attack: 28, defence: 14, speed: 109 },
    passive: { name: 'Drowsy Scent', kind: 'reaction', on: 'struck', steps: [{ do: 'delay', percent: 40 }] },
    skills: [
      { name: 'Sprig Swat', cooldown: 0, aim: 'foe', steps: [{ do: 'strike', power: 12 }] },
      {
        name: 'Lullaby',
        cooldown: 4,
        aim: 'foe',
        steps: [
          { do: 'apply', effect: 'sleep' },
          { do: 'apply', effect: 'vulnerable', hits: 2 },
        ],
      },
      {
        name: 'Soothing Oil',
        shortName: 'Oil',
        cooldown: 4,
        aim: 'allies',
        steps: [
          { do: 'heal', power: 8 },
          { do: 'apply', effect: 'regrowth' },
        ],
      },
    ],
  },
  'venus-flytrap': {
    name: 'Venus Flytrap',
    type: 'nocturnal',
    rarity: 'rare',
    role: 'attacker',
    motto: 'Would love to have you for dinner.',
    stats: { health: 94, attack: 33, defence: 13, speed: 89 },
    passive: { name: 'Digest', kind: 'draining', percent: 30 },
    skills: [
      { name: 'Snap', cooldown: 0, aim: 'foe', steps: [{ do: 'strike', power: 14 }] },
      {
        name: 'Sweet Lure',
        cooldown: 2,
        aim: 'foe',
        steps: [
          { do: 'apply', effect: 'defence-down' },
          { do: 'strike', power: 16 },
        ],
      },
      {
        name: 'Jaws Shut',
        cooldown: 4,
        aim: 'foe',
        steps: [
          { do: 'strike', power: 36 },
          { do: 'delay', percent: 35 },
        ],
      },
    ],
  },
} satisfies Record<string, Species>;
