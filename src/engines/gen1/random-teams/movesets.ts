import {
  effectiveness,
  MAX_MOVES,
  moveById,
  type MoveId,
  type Species,
  speciesById,
  type SpeciesId,
  TYPES,
} from '../../dex/index.ts';
import { between, chance, type Random, Rng } from '../../rng.ts';
import { type MoveRule, ruleOf } from '../move-rules.ts';

const SETS_PER_SPECIES = 12;
const MAX_SUPPORT_MOVES = 2;

/** What an attack's drawback or bonus does to its worth. Kinds that are left out, such as Wrap, are no fun to face. */
const ATTACK_WORTH: Partial<Record<MoveRule['effect'], number>> = {
  plain: 1,
  drain: 1.2,
  crash: 1,
  recoil: 0.75,
  'double-hit': 2,
  'multi-hit': 2.7,
  recharge: 0.62,
  thrash: 0.6,
  vanish: 0.55,
  charge: 0.35,
};
/** The base power that damage equal to the user's level is about worth, at an ordinary stat. */
const LEVEL_DAMAGE_WORTH = 55 * 120;

/** The percent chance of taking each move that a species can learn, in order, while there is room. */
const SUPPORT_MOVES: Readonly<Record<string, number>> = {
  Spore: 100,
  'Sleep Powder': 100,
  'Lovely Kiss': 100,
  Hypnosis: 90,
  Sing: 60,
  Recover: 90,
  'Soft-Boiled': 90,
  Amnesia: 90,
  'Thunder Wave': 75,
  'Stun Spore': 60,
  Glare: 70,
  Explosion: 60,
  'Swords Dance': 50,
  'Self-Destruct': 25,
  'Confuse Ray': 50,
  'Super Fang': 80,
  'Leech Seed': 15,
  Screech: 15,
  Agility: 15,
  Reflect: 8,
  Substitute: 8,
  Toxic: 5,
  Rest: 5,
};

function attackWorth({ base, types }: Species, rule: MoveRule): number {
  if (rule.effect === 'level-damage') return LEVEL_DAMAGE_WORTH;
  const { type, power, accuracy } = moveById(rule.id);
  const stat = (rule.isSpecial ? base.special : base.attack) + 50;
  const bonus = (types.includes(type) ? 1.5 : 1) * (rule.highCritical ? 1.5 : 1) * (1 + rule.chance / 512);
  return power * stat * bonus * ((accuracy ?? 100) / 100) * (ATTACK_WORTH[rule.effect] ?? 0);
}

/** Two attacks of one type would do the same job, unless one is a finisher or ignores stats. */
function overlap(first: MoveRule, second: MoveRule): boolean {
  const isSpecialist = ({ effect }: MoveRule): boolean => effect === 'recharge' || effect === 'level-damage';
  return isSpecialist(first) || isSpecialist(second) ? first.effect === second.effect : first.type === second.type;
}

/** Adds attacks one by one, each time the one that most improves the best hit on each type. */
function coveringAttacks(random: Random, species: Species): MoveRule[] {
  let candidates = species.learnable.map(ruleOf).flatMap((rule) => {
    const worth = (attackWorth(species, rule) * between(random, 85, 115)) / 100;
    const against = TYPES.map((type) => worth * (rule.power > 1 ? effectiveness(TYPES[rule.type]!, [type]) : 1));
    return worth > 0 ? [{ rule, against }] : [];
  });
  const chosen: MoveRule[] = [];
  let best = TYPES.map(() => 0);
  // A little of a move's own worth counts too, so that a spare slot goes to something strong.
  const gain = ({ against }: { against: number[] }): number =>
    against.reduce((sum, worth, type) => sum + Math.max(0, worth - best[type]!) + worth / 20, 0);
  while (chosen.length < MAX_MOVES && candidates.length > 0) {
    const next = candidates.reduce((most, candidate) => (gain(candidate) > gain(most) ? candidate : most));
    chosen.push(next.rule);
    candidates = candidates.filter(({ rule }) => !overlap(rule, next.rule));
    best = best.map((worth, type) => Math.max(worth, next.against[type]!));
  }
  return chosen;
}

/** The support moves that suit the attacks, each with whether it won its roll. */
function supportMoves(random: Random, species: Species, attacks: MoveRule[]): { rule: MoveRule; wanted: boolean }[] {
  const learnable = new Map(species.learnable.map((id) => [moveById(id).name, ruleOf(id)]));
  const isPhysical = attacks.slice(0, MAX_MOVES - MAX_SUPPORT_MOVES).some(({ isSpecial }) => !isSpecial);
  const suited: { rule: MoveRule; wanted: boolean }[] = [];
  for (const [name, percent] of Object.entries(SUPPORT_MOVES)) {
    const rule = learnable.get(name);
    if (!rule || ((name === 'Swords Dance' || name === 'Screech') && !isPhysical)) continue;
    const isRepeat = suited.some(({ rule: other }) => other.effect === rule.effect && other.status === rule.status);
    if (!isRepeat) suited.push({ rule, wanted: chance(random, percent, 100) });
  }
  return suited;
}

function sensibleMoves(random: Random, species: Species): MoveId[] {
  const attacks = coveringAttacks(random, species);
  const support = supportMoves(random, species, attacks);
  const wanted = support.filter((move) => move.wanted).slice(0, MAX_SUPPORT_MOVES);
  const spare = support.filter((move) => !wanted.includes(move));
  const moves = [...attacks.slice(0, MAX_MOVES - wanted.length), ...[...wanted, ...spare].map(({ rule }) => rule)];
  return (moves.length > 0 ? moves.map(({ id }) => id) : species.learnable).slice(0, MAX_MOVES);
}

const movesets = new Map<SpeciesId, readonly (readonly MoveId[])[]>();

/** The sensible movesets that random teams deal for a species. They are the same in every run. */
export function movesetsOf(id: SpeciesId): readonly (readonly MoveId[])[] {
  const sets =
    movesets.get(id) ??
    Array.from({ length: SETS_PER_SPECIES }, (_, index) => sensibleMoves(Rng.seeded(id, index), speciesById(id)));
  movesets.set(id, sets);
  return sets;
}
