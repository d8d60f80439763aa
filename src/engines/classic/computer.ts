import { pick, type Rng } from '../rng.ts';
import type { Duel, Move } from './duel.ts';
import type { Side } from './events.ts';
import type { Pokemon } from './pokemon.ts';
import { greedyMove, randomMove, searchedMove } from './tactics.ts';
import { User } from './user.ts';

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

const TACTICS: Record<Difficulty, (duel: Duel, rng: Rng) => Move> = {
  easy: randomMove,
  normal: greedyMove,
  hard: searchedMove,
};

/** A trainer who makes its own choices, with a generator of its own, so that it can't foresee the battle's rolls. */
export class Computer extends User {
  constructor(
    readonly difficulty: Difficulty,
    readonly rng: Rng,
    seat: Side,
    hand?: Pokemon[],
    activeSlot?: number | null,
  ) {
    super(seat, hand, activeSlot);
  }

  chooseLead(): Pokemon {
    return pick(this.rng, this.hand);
  }

  chooseMove(duel: Duel): Move {
    return TACTICS[this.difficulty](duel.copy(), this.rng);
  }
}
