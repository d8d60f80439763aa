import { z } from 'zod';
import { MOVES, SPECIES } from '../../../engines/dex/index.ts';
import {
  type Battle,
  type BattleEvent,
  type Choice,
  choices,
  DIFFICULTIES,
  type Difficulty,
  restoreBattle,
  saveBattle,
  type SideId,
} from '../../../engines/gen1/index.ts';
import { battleSnapshotSchema } from '../../../engines/gen1/load.ts';
import { Rng } from '../../../engines/rng.ts';

export const SIDES = [0, 1] as const;

const originSchema = z.enum(['random', 'saved']);
export type TeamOrigin = z.infer<typeof originSchema>;

/** A seat's number is its side's. */
export interface Gen1State {
  battle: Battle;
  origins: [TeamOrigin, TeamOrigin];
  /** The choice that waits for the opponent's. A secret from all but its own seat. */
  pending: [Choice | null, Choice | null];
  /** It sits in seat 1, with a generator of its own. */
  computer: { difficulty: Difficulty; rng: Rng } | null;
  /** The last turn with its replacements, or else the opening, kept here so that drawing needs no second read. */
  recent: BattleEvent[];
}

/** Checks what narration looks up, so that an unsound event fails on loading and not on every drawing. */
const eventSchema = z.looseObject({
  type: z.string(),
  side: z.literal(SIDES).optional(),
  species: z.int().min(1).max(SPECIES.length).optional(),
  move: z.int().min(1).max(MOVES.length).optional(),
});

const snapshotSchema = z.object({
  battle: battleSnapshotSchema,
  origins: z.tuple([originSchema, originSchema]),
  pending: z.tuple([z.int().nullable(), z.int().nullable()]),
  computer: z
    .object({ difficulty: z.enum(DIFFICULTIES), rng: z.tuple([z.int32(), z.int32(), z.int32(), z.int32()]) })
    .nullable(),
  recent: z.array(eventSchema),
});

export function loadState(snapshot: unknown): Gen1State {
  const { origins, pending, computer, recent, ...saved } = snapshotSchema.parse(snapshot);
  const battle = restoreBattle(saved.battle);
  const isLegal = (side: SideId): boolean => pending[side] === null || choices(battle, side).includes(pending[side]);
  if (!pending.includes(null) || !SIDES.every(isLegal)) throw new Error('The pending choices do not fit the battle.');
  return {
    battle,
    origins,
    pending,
    computer: computer && { difficulty: computer.difficulty, rng: new Rng(computer.rng) },
    recent: recent as BattleEvent[],
  };
}

export function saveState({ battle, computer, ...rest }: Gen1State): unknown {
  return { ...rest, battle: saveBattle(battle), computer: computer && { ...computer, rng: computer.rng.toJSON() } };
}

export function hasBegun({ recent }: Gen1State): boolean {
  return recent.some(({ type }) => type === 'turn');
}
