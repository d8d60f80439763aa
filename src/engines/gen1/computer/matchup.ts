import { firstOf, withoutFirst } from '../bits.ts';
import { type Choice, type ChoiceSet, FIRST_SWITCH } from '../choices.ts';
import type { Pokemon } from '../state/pokemon.ts';
import { ppIn } from '../state/pp.ts';
import type { Side } from '../state/side.ts';

/** Roughly the most HP that one Pokémon can take from another in a turn, with no stages or screens. */
export function strongestHit({ build, pp, status }: Pokemon, { build: target }: Pokemon): number {
  if (status === 'freeze') return 0;
  let most = 0;
  for (let slot = 0; slot < build.moves.length; slot++) {
    const move = build.moves[slot]!;
    if (!move.isAttack || move.effect === 'explode' || ppIn(pp, slot) === 0) continue;
    let damage = move.effect === 'level-damage' ? build.level : 0;
    if (move.power > 1) {
      const force = build.level * move.power * (move.isSpecial ? build.stats.special : build.stats.attack);
      damage = (force / (125 * (move.isSpecial ? target.stats.special : target.stats.defense))) | 0;
      damage = target.typing.scale(build.typing.has(move.type) ? damage + (damage >> 1) : damage, move.type);
    }
    most = Math.max(most, move.takesTwoTurns || move.effect === 'recharge' ? (damage * 5) >> 3 : damage);
  }
  return status === 'sleep' ? most >> 2 : most;
}

/** The percent of its HP that the attacker takes from the target in a turn. */
function threat(attacker: Pokemon, target: Pokemon): number {
  return Math.min(100, ((strongestHit(attacker, target) * 100) / Math.max(1, target.hp)) | 0);
}

/** Of some switches, the one that hits the opponent hardest for what it takes back. */
export function bestSwitch(side: Side, switches: ChoiceSet): Choice {
  const foe = side.foe.pokemon;
  let best = firstOf(switches);
  let bestEdge = -1000;
  for (let set = switches; set !== 0; set = withoutFirst(set)) {
    const candidate = side.team[firstOf(set) - FIRST_SWITCH]!;
    const isFaster = candidate.status !== 'paralysis' && candidate.build.stats.speed > side.foe.active.stats.speed;
    const edge = threat(candidate, foe) - threat(foe, candidate) + (isFaster ? 15 : 0);
    if (edge > bestEdge) {
      best = firstOf(set);
      bestEdge = edge;
    }
  }
  return best;
}
