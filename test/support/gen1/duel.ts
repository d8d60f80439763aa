// A short way to set up a battle and play it with scripted rolls.
import { findMove, findSpecies } from '../../../src/engines/dex/index.ts';
import * as gen1 from '../../../src/engines/gen1/index.ts';
import { ppIn } from '../../../src/engines/gen1/state/pp.ts';
import { Rng } from '../../../src/engines/rng.ts';
import { scriptedRolls } from '../scripted-rolls.ts';

export const HIT = 0;
export const MISS = 255;
export const CRIT = 0;
export const NO_CRIT = 255;
export const MIN_ROLL = 0;
export const MAX_ROLL = 38;
export const EFFECT = 0;
export const NO_EFFECT = 255;
export const FULLY_PARALYSED = 0;
export const MOVES_ANYWAY = 255;
export const HITS_ITSELF = 255;
/** An ordinary attack that hits, is not critical, and rolls its most. */
export const BLOW = [HIT, NO_CRIT, MAX_ROLL];

/** Reads "Tauros: Body Slam, Stomp | Mew L50: Pound". */
export function team(text) {
  return text.split('|').map((member) => {
    const [, species, level = 100, moves] = /^\s*(.+?)(?: L(\d+))?:(.+)$/.exec(member);
    return gen1.bestMember(
      findSpecies(species).id,
      moves.split(',').map((name) => findMove(name).id),
      Number(level),
    );
  });
}

/** A move's name uses it, a species' name switches to it, and `null` continues, struggles or passes. */
function choiceNamed(battle, side, name) {
  if (name === null) return gen1.choices(battle, side.id).find((choice) => choice >= 4 && choice <= 6);
  const move = findMove(name);
  if (move) return side.active.moves.findIndex(({ id }) => id === move.id);
  return gen1.switchChoice(side.team.findIndex(({ build }) => build.member.species === findSpecies(name).id));
}

export function duel(first, second, clauses) {
  const battle = gen1.startBattle([team(first), team(second)], { rng: Rng.seeded(1), clauses });
  const [a, b] = battle.sides;
  return {
    battle,
    a,
    b,
    /** Plays one update with exactly these rolls, and returns its events. */
    turn: (choiceA, choiceB, ...rolls) => {
      const events = [];
      battle.rng = scriptedRolls(...rolls.flat());
      gen1.update(battle, choiceNamed(battle, a, choiceA), choiceNamed(battle, b, choiceB), events);
      return events;
    },
    /** The kinds of choice that a side has. */
    kinds: (side) => [...new Set(gen1.playerView(battle, side.id).options.map(({ kind }) => kind))],
  };
}

export const lost = ({ pokemon }) => pokemon.build.stats.hp - pokemon.hp;
export const ppOf = (side, slot = 0) => ppIn(side.pp, slot);
/** Why each move failed or each turn was lost. */
export const reasons = (events) =>
  events.flatMap((event) => ({ fail: event.reason, hindered: event.by })[event.type] ?? []);
/** The sides in the order in which they moved or switched. */
export const order = (events) =>
  events.filter(({ type }) => type === 'move' || type === 'switch').map(({ side }) => side);
export const damages = (events, cause = 'move') =>
  events.filter((event) => event.type === 'damage' && event.cause === cause).map(({ amount }) => amount);
