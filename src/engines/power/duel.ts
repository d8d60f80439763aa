import type { MoveId } from '../dex/index.ts';
import type { SideId } from '../gen1/events.ts';
import type { Random } from '../rng.ts';
import { type Contender, LEVEL, multiplierOf } from './contender.ts';

export const TURN_LIMIT = 100;
const SAME_TYPE_BONUS = 1.5;

type Pair<Each> = readonly [Each, Each];

/** What one contender does to the other, the same on every turn. */
export interface Strike {
  readonly move: MoveId;
  /** The type chart's, or null for a move that is no attack. */
  readonly multiplier: number | null;
  readonly damage: number;
}

export interface Duel {
  readonly winner: SideId;
  /** Whether it was settled by the HP left after the last turn, with nobody knocked out. */
  readonly timedOut: boolean;
}

/** Called for each strike, with the target's HP before it. */
type Listener = (turn: number, attacker: SideId, strike: Strike, targetHp: number) => void;

export function strikeOf(attacker: Contender, target: Contender): Strike {
  const {
    data,
    moves: [move],
  } = attacker;
  const { type, category, power } = data.move(move);
  if (category === 'status' && !data.statusMovesHurt) return { move, multiplier: null, damage: 0 };

  const ratio =
    category === 'physical'
      ? attacker.stats.attack / target.stats.defense
      : attacker.stats.special / target.stats.special;
  const base = (((2 * LEVEL) / 5 + 2) * power * ratio) / 50 + 2;
  const withBonus = attacker.types.includes(type) ? Math.floor(base * SAME_TYPE_BONUS) : base;
  const multiplier = multiplierOf(data, type, target.types);
  return { move, multiplier, damage: Math.floor(withBonus * multiplier) };
}

function fight([a, b]: Pair<Contender>, firstMover: SideId, listener?: Listener): Duel {
  const strikes = [strikeOf(a, b), strikeOf(b, a)] as const;
  const hp: [number, number] = [a.stats.hp, b.stats.hp];
  const order: Pair<SideId> = firstMover === 0 ? [0, 1] : [1, 0];
  for (let turn = 1; turn <= TURN_LIMIT; turn++) {
    for (const attacker of order) {
      const target = attacker === 0 ? 1 : 0;
      listener?.(turn, attacker, strikes[attacker], hp[target]);
      hp[target] -= strikes[attacker].damage;
      if (hp[target] <= 0) return { winner: attacker, timedOut: false };
    }
  }
  const lead = hp[0] - hp[1] || a.species - b.species;
  // Only a mirror match is still tied, and goes to whoever moved first.
  return { winner: lead === 0 ? firstMover : lead > 0 ? 0 : 1, timedOut: true };
}

/** Who may move first: the faster, or either. */
function firstMovers([a, b]: Pair<Contender>): SideId[] {
  if (a.stats.speed === b.stats.speed) return [0, 1];
  return a.stats.speed > b.stats.speed ? [0] : [1];
}

/** One battle under the `power` rules. The only roll is the coin that settles a Speed tie, once. */
export function duel(pair: Pair<Contender>, random: Random, listener?: Listener): Duel {
  const movers = firstMovers(pair);
  return fight(pair, movers[movers.length > 1 ? random.below(2) : 0]!, listener);
}

/** The first contender's exact chance: 0, ½ or 1. */
export function winChance(pair: Pair<Contender>): number {
  const movers = firstMovers(pair);
  return movers.filter((firstMover) => fight(pair, firstMover).winner === 0).length / movers.length;
}
