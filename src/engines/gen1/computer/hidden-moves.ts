// What a Pokémon's choices say of the moves that it has not shown, where it could have any: one that has used Bubble
// on a Golem hardly has Surf. Its player is taken to pick, most of the time, what `normal` would.
import { MAX_MOVES, type MoveId, speciesById } from '../../dex/index.ts';
import { pick, type Random, Rng } from '../../rng.ts';
import type { Status } from '../events.ts';
import { ruleOf } from '../move-rules.ts';
import { foeView } from '../rebuild.ts';
import { Battle } from '../state/battle.ts';
import { type Build, buildOf } from '../state/pokemon.ts';
import type { TeamMember } from '../team.ts';
import type { Moveset } from '../usual-sets.ts';
import type { PlayerView } from '../view.ts';
import { worthOf } from './heuristic.ts';
import { meanDamage } from './matchups.ts';

const SETS_TRIED = 150;
/** The chance of a choice that nothing explains. */
const WHIM = 0.01;
/** The share of its HP that a fainted Pokémon is taken to have had before the last blow. */
const LAST_HEALTH = 0.15;
/** A move counts as the best if it is this close, since the occasion is known only roughly. */
const NEARLY = 0.97;

/** A turn on which it may have chosen a move. The view has no history, so these are inferred. */
interface Occasion {
  /** How likely it is, beside the others. */
  readonly share: number;
  /** What `normal` would have made of each move, by its number. */
  readonly worths: readonly number[];
}

function worthsAgainst(view: PlayerView, user: Build, target: Build, hp: number, status: Status | null): number[] {
  const battle = new Battle([[user], [target]], view.clauses, new Rng([0, 0, 0, 0]));
  for (const side of battle.sides) side.place(0);
  Object.assign(battle.sides[1].pokemon, { hp: Math.ceil(hp) | 0, status });
  const worths: number[] = [];
  for (const move of speciesById(user.member.species).learnable) {
    worths[move] = worthOf(battle, battle.sides[0], ruleOf(move));
  }
  return worths;
}

/** Against each of the player's Pokémon that has been out, both fresh and hurt. */
function earlierOccasions(view: PlayerView, user: Build): Occasion[] {
  const { team, active } = view.sides[view.side];
  return view.team.flatMap(({ member, hp, maxHp, status }, slot) => {
    if (!team[slot]) return [];
    const target = buildOf(member);
    const share = slot === active.slot && (hp === 0 || active.lastMove !== null) ? 4 : 1;
    const fresh = { share, worths: worthsAgainst(view, user, target, maxHp, null) };
    if (hp === maxHp) return [fresh];
    return [fresh, { share: share / 2, worths: worthsAgainst(view, user, target, hp || LAST_HEALTH * maxHp, status) }];
  });
}

/** A Pokémon that has not moved since it came in may have taken a move that was meant for another. */
function lastOccasion(view: PlayerView, user: Build, move: MoveId): Occasion | undefined {
  const { active } = view.sides[view.side];
  const { member, hp, maxHp, status } = view.team[active.slot]!;
  if (active.lastMove === null) return undefined;
  const target = buildOf(member);
  const rule = ruleOf(move);
  const before = Math.min(maxHp, Math.max(1, hp + meanDamage(user, target, rule) * (hp > 0 ? 1 : 0.6)));
  return { share: 1, worths: worthsAgainst(view, user, target, before, rule.isAttack ? status : null) };
}

/** The chance that a move is picked over its rivals, on one of these occasions. */
function chanceOf(move: MoveId, rivals: readonly MoveId[], occasions: readonly Occasion[]): number {
  let picked = 0;
  let total = 0;
  for (const { share, worths } of occasions) {
    const worth = worths[move] ?? 0;
    let equals = 1;
    for (const rival of rivals) {
      if (rival === move) continue;
      if (worths[rival]! * NEARLY > worth) equals = Infinity;
      else if (worths[rival] === worth) equals++;
    }
    picked += share / equals;
    total += share;
  }
  return picked / total;
}

/** Sets for an opposing Pokémon that hold its shown moves, each weighted by the chance that it would have shown them. */
export function likelySets(view: PlayerView, slot: number, member: TeamMember, random: Random): Moveset[] {
  const { team, active } = foeView(view);
  const shown = team[slot]!.shownMoves;
  const { learnable } = speciesById(member.species);
  const user = buildOf(member);
  const earlier = earlierOccasions(view, user);
  const lastMove = slot === active.slot ? shown.find((move) => move === active.lastMove) : undefined;
  const last = lastMove && lastOccasion(view, user, lastMove);

  return Array.from({ length: SETS_TRIED }, () => {
    const moves = [...shown];
    while (moves.length < Math.min(MAX_MOVES, learnable.length)) {
      const move = pick(random, learnable);
      if (!moves.includes(move)) moves.push(move);
    }
    // A status move that it has shown may have done its work, and left the next best to be picked.
    const rivals = moves.filter((move) => ruleOf(move).isAttack || !shown.includes(move));
    let share = 1;
    for (const move of shown) {
      const chance = chanceOf(move, rivals, earlier);
      share *= WHIM + (last && move === lastMove ? 0.9 * chanceOf(move, rivals, [last]) + 0.1 * chance : chance);
    }
    return { moves, share };
  });
}
