import type {
  Condition,
  DamageCause,
  Ending,
  Failure,
  HealCause,
  Hindrance,
  StagedStat,
  Status,
} from '../../engines/gen1/index.ts';

/** In a phrase, @ stands for the Pokémon's name and # for an amount of HP. */
export type Phrase = string;

export const STAT_NAMES: Record<StagedStat, string> = {
  attack: 'Attack',
  defense: 'Defense',
  speed: 'Speed',
  special: 'Special',
  accuracy: 'accuracy',
  evasion: 'evasion',
};

/** Labels for a board. */
export const STATUS_NAMES: Record<Status, string> = {
  sleep: 'asleep',
  freeze: 'frozen',
  paralysis: 'paralysed',
  burn: 'burned',
  poison: 'poisoned',
  toxic: 'badly poisoned',
};

export const CONDITION_NAMES: Record<Condition, string> = {
  confusion: 'confused',
  substitute: 'Substitute',
  'leech-seed': 'seeded',
  reflect: 'Reflect',
  'light-screen': 'Light Screen',
  mist: 'Mist',
  'focus-energy': 'Focus Energy',
  disabled: 'move disabled',
  trapped: 'trapped',
  trapping: 'trapping',
  recharging: 'must recharge',
  charging: 'charging',
  invulnerable: 'out of reach',
  thrashing: 'rampaging',
  rage: 'raging',
  bide: 'storing energy',
};

export const HINDRANCES: Record<Hindrance, Phrase> = {
  sleep: '@ sleeps on.',
  freeze: "@ is frozen and can't move.",
  paralysis: '@ is too paralysed to move.',
  trapped: "@ is held tight and can't move.",
  flinch: '@ flinched and lost its turn.',
  recharging: '@ spent the turn recharging.',
  disabled: "@ can't use its disabled move.",
  confusion: '@ is confused, and lashed out blindly.',
  dazed: '@ is too dazed to move.',
};

export const FAILURES: Record<Failure, Phrase> = {
  missed: '@ missed.',
  'no-effect': 'That move does nothing in a battle like this.',
  fizzled: '@ flailed about and hurt nobody.',
  'full-hp': '@ already has all its HP.',
  'healing-glitch': 'Healing fails at exactly 255 or 511 HP below full, and @ is just there.',
  'too-weak': '@ has too little HP left for that.',
  'too-slow': '@ is too slow: that move never hits a faster Pokémon.',
  'already-in-effect': '@ has that in place already.',
  'nothing-to-counter': '@ had no Normal or Fighting hit to return.',
  'nothing-to-copy': '@ had no move to copy.',
  'nothing-stored': '@ had taken no damage to return.',
  immune: '@ is immune to it.',
  invulnerable: '@ is out of reach.',
  substitute: "@'s Substitute blocked it.",
  mist: "@'s Mist blocked it.",
  awake: 'It failed, because @ is not asleep.',
  'has-status': 'It failed, because @ already has a status.',
  'already-affected': 'It failed, because @ is affected already.',
  'nothing-to-disable': '@ has no move left to disable.',
  'sleep-clause': 'The Sleep clause keeps @ awake: a teammate is asleep already.',
  'freeze-clause': 'The Freeze clause saves @: a teammate is frozen already.',
};

export const DAMAGE: Record<DamageCause, Phrase> = {
  move: '@ lost #',
  recoil: '@ lost # to recoil',
  crash: '@ crashed and lost #',
  confusion: '@ is confused and hit itself for #',
  poison: '@ lost # to poison',
  burn: '@ lost # to its burn',
  'leech-seed': '@ lost # to Leech Seed',
  substitute: '@ paid # for it',
  explosion: '@ blew up, spending its last #',
};

export const HEALING: Record<HealCause, Phrase> = {
  move: '@ regained #',
  drain: '@ drained #',
  'leech-seed': '@ gained # from Leech Seed',
};

export const CURES: Record<Status, Phrase> = {
  sleep: '@ woke up.',
  freeze: '@ thawed.',
  paralysis: '@ is no longer paralysed.',
  burn: "@'s burn healed.",
  poison: '@ is no longer poisoned.',
  toxic: '@ is no longer poisoned.',
};

export const CONDITION_STARTS: Partial<Record<Condition, Phrase>> = {
  confusion: '@ is now confused.',
  substitute: '@ put up a Substitute.',
  'leech-seed': 'A seed took root on @.',
  reflect: '@ is shielded against physical moves.',
  'light-screen': '@ is shielded against special moves.',
  mist: 'A mist guards the stats of @.',
  'focus-energy': '@ is focused, which in Gen 1 makes critical hits rarer.',
  trapped: '@ is trapped.',
  recharging: '@ must recharge next turn.',
  rage: '@ is raging and will not stop.',
  bide: '@ began to store energy.',
};

export const CONDITION_ENDS: Partial<Record<Condition, Phrase>> = {
  confusion: '@ is no longer confused.',
  disabled: "@'s move is no longer disabled.",
  trapped: '@ is free again.',
  recharging: '@ no longer has to recharge.',
  bide: '@ let its stored energy loose!',
};

export const DRAWS: Record<Ending, string> = {
  knockout: 'Nobody is left standing: a draw.',
  'turn-limit': 'Still no winner after 1,000 turns: a draw.',
  stalemate: 'Neither side can hurt the other: a draw.',
};
