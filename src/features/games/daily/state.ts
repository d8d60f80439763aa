import { z } from 'zod';
import { RIVAL_DIFFICULTY, scoreOf } from '../../../engines/daily/index.ts';
import { publicView } from '../../../engines/gen1/index.ts';
import type { Rng } from '../../../engines/rng.ts';
import type { EndedMatch, Match } from '../../../host/match/match.ts';
import { type Gen1State, lastTurn, MEMBER, openFight, RIVAL } from '../../../libraries/gen1-fight/index.ts';
import { BACKDROPS } from '../../../libraries/scene/index.ts';
import type { DailyBattle } from './battles.ts';

export const GAME_NAME = 'daily';

/** What a daily battle keeps beside a Gen 1 battle's own state. */
export const dailySchema = z.object({
  day: z.int(),
  number: z.int(),
  backdrop: z.enum(BACKDROPS),
  isPractice: z.boolean(),
  /** The side of each Pokémon that has fainted, in order. */
  faints: z.array(z.literal([MEMBER, RIVAL])),
});

export type DailyState = Gen1State & z.infer<typeof dailySchema>;
export type DailyMatch = Match<DailyState>;

/** The battle's rolls and the rival's come from new secret seeds, so one try tells nothing of another's luck. */
export function newState(
  { day, number, rival, teams }: DailyBattle,
  isPractice: boolean,
  newRng: () => Rng,
): DailyState {
  return {
    ...openFight(teams, RIVAL_DIFFICULTY, newRng),
    day,
    number,
    backdrop: rival.backdrop,
    isPractice,
    faints: [],
  };
}

export type Outcome = 'won' | 'lost' | 'drawn' | 'unfinished';

export interface Result {
  outcome: Outcome;
  score: number;
  turns: number;
  faints: number[];
}

/** A battle that was given up, or left until it closed, scores as it stood. */
export function resultOf({ state, ending }: EndedMatch<DailyState>): Result {
  const played = ending.winner === null ? 'drawn' : ending.winner === MEMBER ? 'won' : 'lost';
  return {
    outcome: ending.reason === 'played' ? played : 'unfinished',
    score: scoreOf(publicView(state.battle)),
    turns: lastTurn(state),
    faints: state.faints,
  };
}
