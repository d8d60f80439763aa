import { MAX_MOVES, type MoveId } from '../../dex/index.ts';
import { between, pick, type Random, Rng } from '../../rng.ts';
import type { Condition } from '../events.ts';
import { BEST_ACCURACY } from '../mechanics/accuracy.ts';
import { baseDamage } from '../mechanics/damage.ts';
import { freshSubstituteHp } from '../mechanics/self-moves.ts';
import { applyStatusPenalty, staged } from '../mechanics/stages.ts';
import { TRANSFORMED_PP } from '../mechanics/status-moves.ts';
import { LONGEST_SLEEP, REST_TURNS } from '../mechanics/status.ts';
import { NO_MOVE, ruleOf } from '../move-rules.ts';
import { movesetsOf } from '../random-teams/movesets.ts';
import { fairLevel, RANDOM_SPECIES, randomMember } from '../random-teams/random-team.ts';
import { Battle } from '../state/battle.ts';
import { buildOf } from '../state/pokemon.ts';
import { packPp } from '../state/pp.ts';
import type { Side } from '../state/side.ts';
import { typingOf } from '../state/typing.ts';
import { NO_TOXIC_COUNT } from '../state/volatiles.ts';
import { bestMember, MAX_LEVEL, type TeamMember } from '../team.ts';
import type { ActiveView, PlayerView, SeenPokemon, SideView } from '../view.ts';

/** A random-team moveset that holds every move shown so far, or else the shown moves padded from any set. */
function guessMoves(random: Random, { species, shownMoves }: SeenPokemon): readonly MoveId[] {
  const sets = movesetsOf(species);
  const fitting = sets.filter((set) => shownMoves.every((move) => set.includes(move)));
  if (fitting.length > 0) return pick(random, fitting);
  return [...new Set([...shownMoves, ...pick(random, sets)])].slice(0, MAX_MOVES);
}

/** A team that fits what has been seen of a side. Unseen Pokémon are assumed to be as strong as the seen ones. */
function guessTeam(random: Random, { team }: SideView): TeamMember[] {
  const seen = team.filter((pokemon) => pokemon !== null);
  const strength = seen.reduce((sum, { species, level }) => sum + level / fairLevel(species), 0) / seen.length;
  const taken = new Set(seen.map(({ species }) => species));
  return team.map((pokemon) => {
    if (pokemon) return bestMember(pokemon.species, guessMoves(random, pokemon), pokemon.level);
    let species = pick(random, RANDOM_SPECIES);
    while (taken.has(species)) species = pick(random, RANDOM_SPECIES);
    taken.add(species);
    return randomMember(random, species, Math.min(MAX_LEVEL, Math.ceil(fairLevel(species) * strength)));
  });
}

function samplePokemon(random: Random, side: Side, slot: number, seen: SeenPokemon): void {
  const pokemon = side.team[slot]!;
  pokemon.hp = Math.ceil((seen.hp * pokemon.build.stats.hp) / seen.maxHp);
  if (seen.hp === 0) side.standing &= ~(1 << slot);
  pokemon.status = seen.status;
  if (seen.status !== 'sleep') return;
  pokemon.resting = seen.resting;
  pokemon.turnsAsleep = seen.turnsAsleep;
  pokemon.sleepLength = seen.resting ? REST_TURNS : between(random, seen.turnsAsleep + 1, LONGEST_SLEEP);
}

function copyActive(side: Side, { types, stages, transformedInto }: ActiveView): void {
  const { active } = side;
  const model = side.foe.team.find(({ build }) => build.member.species === transformedInto)?.build;
  if (model) {
    active.reset(model);
    active.transformedPp = packPp(model.moves.map(() => TRANSFORMED_PP));
  }
  active.transformedInto = transformedInto ?? 0;
  active.typing = typingOf(types);
  active.setStats(active.unmodified, stages);
  for (const stat of ['attack', 'defense', 'speed', 'special'] as const) {
    active.stats[stat] = Math.max(1, staged(active.unmodified[stat], stages[stat]));
  }
  applyStatusPenalty(side);
}

function sampleConditions(random: Random, side: Side, seen: ActiveView): void {
  const { volatiles, moves } = side.active;
  const has = (condition: Condition): boolean => seen.conditions.includes(condition);
  const upTo = (condition: Condition, most: number): number => (has(condition) ? between(random, 1, most) : 0);
  side.selectedMove = side.lastUsed = ruleOf(seen.lockedMove ?? seen.lastMove ?? NO_MOVE.id);
  side.selectedSlot = Math.max(0, moves.indexOf(side.selectedMove));
  side.active.lastMove = ruleOf(seen.lastMove ?? NO_MOVE.id);

  volatiles.reflect = has('reflect');
  volatiles.lightScreen = has('light-screen');
  volatiles.mist = has('mist');
  volatiles.focusEnergy = has('focus-energy');
  volatiles.seeded = has('leech-seed');
  volatiles.recharging = has('recharging');
  volatiles.charging = has('charging');
  volatiles.invulnerable = has('invulnerable');
  volatiles.raging = has('rage');
  volatiles.trapped = has('trapped');
  volatiles.substituteHp = upTo('substitute', freshSubstituteHp(side));
  volatiles.confusionTurns = upTo('confusion', 4);
  volatiles.toxicCount = seen.toxicCount ?? NO_TOXIC_COUNT;
  volatiles.thrashTurns = upTo('thrashing', 2);
  volatiles.thrashMove = has('thrashing') ? side.selectedMove.id : NO_MOVE.id;
  volatiles.lockedAccuracy = BEST_ACCURACY;
  volatiles.trappingTurns = upTo('trapping', 2);
  volatiles.trappingDamage = has('trapping') ? baseDamage(side, side.foe, side.selectedMove, false) : 0;
  volatiles.bideTurns = upTo('bide', 2);
  volatiles.disabledTurns = upTo('disabled', 5);
  volatiles.disabledMove = seen.disabledMove ?? NO_MOVE.id;
  volatiles.disabledSlot = Math.max(0, moves.indexOf(ruleOf(volatiles.disabledMove)));
}

/** A full battle that fits the player's view, with everything hidden from the player sampled at random. */
export function determinize(view: PlayerView, random: Random): Battle {
  const own = view.team.map(({ member }) => buildOf(member));
  const other = guessTeam(random, view.sides[view.side === 0 ? 1 : 0]).map(buildOf);
  const battle = new Battle(view.side === 0 ? [own, other] : [other, own], view.clauses, new Rng([0, 0, 0, 0]));
  battle.turn = view.turn;
  for (const side of battle.sides) {
    const { team, active } = view.sides[side.id];
    for (const [slot, seen] of team.entries()) if (seen) samplePokemon(random, side, slot, seen);
    side.place(active.slot);
    copyActive(side, active);
  }

  const mine = battle.sides[view.side];
  for (const [slot, { moves }] of view.team.entries()) mine.team[slot]!.pp = packPp(moves.map(({ pp }) => pp));
  mine.active.moves = view.moves.map(({ move }) => ruleOf(move));
  mine.pp = packPp(view.moves.map(({ pp }) => pp));
  mine.active.setStats(view.stats, mine.active.stages);
  for (const side of battle.sides) sampleConditions(random, side, view.sides[side.id].active);
  return battle;
}
