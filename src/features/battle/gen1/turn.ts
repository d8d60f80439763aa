import {
  type BattleEvent,
  type Choice,
  choices,
  CONTINUE,
  type Difficulty,
  PASS,
  type SideId,
  STRUGGLE_CHOICE,
  switchChoice,
  update,
} from '../../../engines/gen1/index.ts';
import { type Gen1State, SIDES } from './state.ts';

/** What a Generation 1 match logs. The public events are enough to replay it without the engine. */
export type Gen1Event =
  | { type: 'start'; size: number; origins: Gen1State['origins']; difficulty: Difficulty | null }
  | { type: 'choice'; action: string; onlyFor: SideId }
  | BattleEvent;

/** A choice as it stands in a custom id, where it names a slot and never what is in it. */
export function actionOf(choice: Choice): string {
  if (choice === CONTINUE) return 'continue';
  if (choice === STRUGGLE_CHOICE) return 'struggle';
  return choice < CONTINUE ? `move-${choice}` : `switch-${choice - switchChoice(0)}`;
}

/** What the side has still to choose between: nothing once it has chosen, or while the other replaces a Pokémon. */
export function openChoices({ battle, pending }: Gen1State, side: SideId): Choice[] {
  return pending[side] === null ? choices(battle, side).filter((choice) => choice !== PASS) : [];
}

/** Holds a choice in secret, and plays the turn once nobody is left to choose. */
export function choose(state: Gen1State, side: SideId, action: string): Gen1Event[] {
  const choice = openChoices(state, side).find((open) => actionOf(open) === action);
  if (choice === undefined) throw new RangeError(`Side ${side} has no such choice.`);
  state.pending[side] = choice;
  const chosen: Gen1Event = { type: 'choice', action, onlyFor: side };
  if (SIDES.some((each) => openChoices(state, each).length > 0)) return [chosen];

  const events: BattleEvent[] = [];
  update(state.battle, state.pending[0] ?? PASS, state.pending[1] ?? PASS, events);
  state.pending = [null, null];
  state.recent = events[0]?.type === 'turn' ? events : [...state.recent, ...events];
  return [chosen, ...events];
}
