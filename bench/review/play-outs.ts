// The long play-outs that a review is checked against. They start from battles that fit what the player could see.
import type { Format } from '../../src/engines/formats/index.ts';
import type { Battle, Choice, SideId } from '../../src/engines/gen1/index.ts';
import type { Random } from '../../src/engines/rng.ts';
import { gen1, loadBuilt, Rng } from '../built-engine.ts';
import { LONGEST_BATTLE } from './battles.ts';

const { choiceSet } = await loadBuilt('gen1/choices.js');
const { battlesFitting } = await loadBuilt('gen1/computer/expert/expert.js');
const { profilesOf } = await loadBuilt('gen1/computer/matchups.js');
const { Policy } = await loadBuilt('gen1/computer/policy.js');

/** In a play-out's first update the opponent is less sure than its policy, since a player can't know its reply. */
const REPLY_SHARPNESS = 0.5;
const PLAY_OUTS_PER_GUESS = 4;
const SEARCH_BUDGET = 300;

const policy = new Policy();

/** A player's turn to choose, in the true battle. */
export interface Position {
  battle: Battle;
  side: SideId;
  format?: Format;
}

export interface Effort {
  playOuts: number;
  /** For this many updates after the choice, both sides search as `hard` does. Then `hard`'s policy plays alone, which is quicker. */
  searched?: number;
}

/** The searching players read their views from the guess, so it must show what the true battle has shown. */
function showAsMuch(guess: Battle, battle: Battle): Battle {
  for (const { id, team } of guess.sides) {
    for (const [slot, pokemon] of team.entries()) {
      const { seen, shownMoves, build } = battle.sides[id].team[slot];
      const shown = build.moves.filter((_, place) => shownMoves & (1 << place));
      pokemon.seen = seen;
      pokemon.shownMoves = pokemon.build.moves.reduce((set, move, place) => set | (+shown.includes(move) << place), 0);
    }
  }
  return guess;
}

/** How often the player wins after a choice. They know their own team, and what the opponent has not shown is guessed. */
function winRate(position: Position, choice: Choice, { playOuts, searched = 0 }: Effort, random: Random): number {
  const { side, format } = position;
  const nextGuess = battlesFitting(gen1.playerView(position.battle, side), random, format);
  let wins = 0;
  for (let guesses = 0; guesses < playOuts / PLAY_OUTS_PER_GUESS; guesses++) {
    const start = showAsMuch(nextGuess(), position.battle);
    const [battle, profiles] = [start.clone(), profilesOf(start)];
    const choiceOf = (id: SideId, update: number): Choice => {
      if (update === 0 && id === side) return choice;
      if (update > 0 && update <= searched)
        return gen1.computerChoice('hard', gen1.playerView(battle, id), random, SEARCH_BUDGET, format);
      const chooser = battle.sides[id];
      return policy.choose(battle, profiles, chooser, choiceSet(chooser), battle.rng, update ? 1 : REPLY_SHARPNESS);
    };
    for (let played = 0; played < PLAY_OUTS_PER_GUESS; played++) {
      battle.copyFrom(start);
      battle.rng.copyFrom(Rng.seeded(random.below(2 ** 30)));
      for (let update = 0; battle.outcome === null && update < LONGEST_BATTLE; update++)
        gen1.update(battle, choiceOf(0, update), choiceOf(1, update));
      wins += battle.outcome === side ? 1 : battle.outcome === 1 - side ? 0 : 0.5;
    }
  }
  return wins / playOuts;
}

export function winRates(position: Position, choices: Choice[], effort: Effort, random: Random): number[] {
  return choices.map((choice) => winRate(position, choice, effort, random));
}
