import { chance } from '../../rng.ts';
import { type Choice, choiceSet } from '../choices.ts';
import type { SideId } from '../events.ts';
import { play } from '../mechanics/turn.ts';
import type { Battle } from '../state/battle.ts';
import type { Side } from '../state/side.ts';
import { randomChoice } from './choosers.ts';
import { sensibleChoice } from './sensible.ts';

/** Updates in a rollout. Longer ones drown the first choice in luck; shorter ones miss its consequences. */
const HORIZON = 12;
/** How often in 8 the opponent's next choice is taken to be anything at all. */
const SURPRISES = 1;
/** What one healthy Pokémon's lead is worth, where a win is worth 1. */
const MARGIN = 0.3;

function sensibly(battle: Battle, side: Side): Choice {
  return sensibleChoice(battle, side, choiceSet(side));
}

/** Plays one choice, then both sides sensibly until the end or the horizon, and returns the updates that it took. */
export function rollOut(battle: Battle, id: SideId, choice: Choice): number {
  const { foe } = battle.sides[id];
  const reply = chance(battle.rng, SURPRISES, 8) ? randomChoice(battle, foe.id, battle.rng) : sensibly(battle, foe);
  play(battle, id === 0 ? choice : reply, id === 0 ? reply : choice);
  let updates = 1;
  for (; updates < HORIZON && battle.outcome === null; updates++) {
    play(battle, sensibly(battle, battle.sides[0]), sensibly(battle, battle.sides[1]));
  }
  return updates;
}

/** A healthy Pokémon counts 1. */
function strength({ team }: Side): number {
  let total = 0;
  for (const { hp, status, build } of team) {
    if (hp === 0 || status === 'freeze') continue;
    total += (0.3 + (0.7 * hp) / build.stats.hp) * (status === null ? 1 : 0.75);
  }
  return total;
}

/** How good the end of a rollout is for a side. The margin counts, so that it plays on well when far ahead or behind. */
export function valueOf(battle: Battle, id: SideId): number {
  const side = battle.sides[id];
  const margin = strength(side) - strength(side.foe);
  const result =
    battle.outcome === null
      ? Math.tanh(margin)
      : Number(battle.outcome === id) - Number(battle.outcome === side.foe.id);
  return result + MARGIN * margin;
}
