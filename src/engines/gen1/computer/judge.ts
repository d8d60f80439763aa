// Who is winning an unfinished battle. Every feature is side 0's figure less side 1's.
import { firstOf, sizeOf, withoutFirst } from '../bits.ts';
import type { Battle } from '../state/battle.ts';
import type { Pokemon } from '../state/pokemon.ts';
import type { Side } from '../state/side.ts';
import { MAX_TEAM_SIZE } from '../team.ts';
import { damageRate, hasSleeper, type Profiles, speedOf } from './matchups.ts';
import { ROW, type Scorer } from './scorer.ts';

/** A duel that would take longer than this is as good as a stand-off. */
const LONGEST_DUEL = 16;

/** The share of its turns in which it gets to attack. */
function activityOf({ status, resting }: Pokemon): number {
  if (status === null) return 1;
  if (status === 'sleep') return resting ? 0.65 : 0.4;
  return status === 'freeze' ? 0 : status === 'paralysis' ? 0.75 : 1;
}

function turnsToBeat(profiles: Profiles, side: Side, slot: number, foeSlot: number): number {
  const target = side.foe.team[foeSlot]!;
  const { heals, rests } = profiles[side.foe.id]![foeSlot]!;
  const maxHp = target.build.stats.hp;
  let rate =
    damageRate(side, slot, foeSlot, profiles[side.id]![slot]!.against[foeSlot]!) * activityOf(side.team[slot]!);
  if (target.status === 'poison' || target.status === 'toxic' || target.status === 'burn') rate += maxHp / 16;
  if (rate < target.hp) rate = Math.max(rate / 2, rate - maxHp * (0.15 * heals + 0.06 * rests) * activityOf(target));
  return Math.min(LONGEST_DUEL, Math.max(1, target.hp / rate + 0.5));
}

/** From −1 to 1: how much of itself the first Pokémon would have left after beating the second, or the reverse. */
function duel(profiles: Profiles, side: Side, slot: number, foeSlot: number): number {
  const lead = Math.sign(speedOf(side, slot) - speedOf(side.foe, foeSlot)) * 0.4;
  const ours = turnsToBeat(profiles, side, slot, foeSlot) - lead;
  const theirs = turnsToBeat(profiles, side.foe, foeSlot, slot) + lead;
  return (theirs - ours) / Math.max(ours, theirs);
}

const bestAnswers = new Float64Array(MAX_TEAM_SIZE);

/** How the Pokémon that are left match up: on the whole, against their best answers, and as they now stand. */
function addDuels(scorer: Scorer, profiles: Profiles, side: Side, row: number): void {
  const { foe } = side;
  const ours = sizeOf(side.standing);
  const theirs = sizeOf(foe.standing);
  let all = 0;
  let onField = 0;
  let withActives = 0;
  let ourWorsts = 0;
  let ourSweeper = -1;
  bestAnswers.fill(-1);
  for (let set = side.standing; set !== 0; set = withoutFirst(set)) {
    const slot = firstOf(set);
    let worst = 1;
    for (let foes = foe.standing; foes !== 0; foes = withoutFirst(foes)) {
      const foeSlot = firstOf(foes);
      const edge = duel(profiles, side, slot, foeSlot);
      all += edge;
      worst = Math.min(worst, edge);
      bestAnswers[foeSlot] = Math.max(bestAnswers[foeSlot]!, edge);
      if (slot === side.slot) withActives += edge / theirs;
      if (foeSlot === foe.slot) withActives += edge / ours;
      if (slot === side.slot && foeSlot === foe.slot) onField = edge;
    }
    ourWorsts += worst;
    ourSweeper = Math.max(ourSweeper, worst);
  }
  let theirWorsts = 0;
  let theirSweeper = -1;
  for (let foes = foe.standing; foes !== 0; foes = withoutFirst(foes)) {
    theirWorsts -= bestAnswers[firstOf(foes)]!;
    theirSweeper = Math.max(theirSweeper, -bestAnswers[firstOf(foes)]!);
  }
  scorer.add(row, [
    (2 * all) / (ours * theirs),
    all / Math.sqrt(ours * theirs),
    ourWorsts / ours - theirWorsts / theirs,
    ourSweeper - theirSweeper,
    withActives,
    onField,
    Math.log(ours / theirs),
  ]);
}

function addTeam(scorer: Scorer, profiles: Profiles, side: Side, row: number, sign: number): void {
  const canSleep = !hasSleeper(side.foe);
  for (let set = side.standing; set !== 0; set = withoutFirst(set)) {
    const { hp, status, resting, build } = side.team[firstOf(set)]!;
    const profile = profiles[side.id]![firstOf(set)]!;
    const health = (sign * hp) / build.stats.hp;
    if (status === 'freeze') {
      // All that counts of a frozen Pokémon is that it is there, which has the row's first weight.
      scorer.add(row, [sign]);
      continue;
    }
    scorer.add(row, [
      0,
      sign,
      health,
      sign * Math.sqrt(hp / build.stats.hp),
      status === 'sleep' && !resting ? health : 0,
      status === 'sleep' && resting ? sign : 0,
      status === 'paralysis' ? health : 0,
      status === 'burn' || status === 'poison' || status === 'toxic' ? health : 0,
      profile.heals * sign,
      profile.heals * health,
      profile.rests * sign,
      canSleep && status !== 'sleep' ? profile.sleeps * sign : 0,
      profile.paralyses * health,
      profile.freezes * health,
      profile.explodes * sign,
      profile.boosts * health,
      status === null ? profile.traps * health : 0,
    ]);
  }
}

function addField(scorer: Scorer, { pokemon, active: { stages, volatiles } }: Side, row: number, sign: number): void {
  if (pokemon.hp === 0) return;
  const health = (sign * pokemon.hp) / pokemon.build.stats.hp;
  scorer.add(row, [
    sign,
    (health * stages.attack) / 2,
    (health * stages.special) / 2,
    (health * stages.defense) / 2,
    (health * (stages.evasion + stages.accuracy)) / 2,
    volatiles.reflect || volatiles.lightScreen ? health : 0,
    volatiles.substituteHp > 0 ? sign : 0,
    volatiles.recharging ? sign : 0,
    volatiles.charging ? sign : 0,
    volatiles.trapped ? sign : 0,
    volatiles.confusionTurns > 0 ? sign : 0,
    volatiles.seeded || pokemon.status === 'toxic' ? health : 0,
    volatiles.raging ? health : 0,
  ]);
}

/** With this many Pokémon left in all, or fewer, each one counts for more, and other weights apply. */
const LATE = 5;

/** The chance that side 0 wins. */
export function judge(scorer: Scorer, battle: Battle, profiles: Profiles): number {
  if (battle.outcome !== null) return battle.outcome === 'draw' ? 0.5 : 1 - battle.outcome;
  const [first, second] = battle.sides;
  const isLate = sizeOf(first.standing) + sizeOf(second.standing) <= LATE;
  addDuels(scorer, profiles, first, isLate ? ROW.duelsLate : ROW.duels);
  for (const side of battle.sides) {
    const sign = side === first ? 1 : -1;
    addTeam(scorer, profiles, side, isLate ? ROW.teamLate : ROW.team, sign);
    addField(scorer, side, isLate ? ROW.fieldLate : ROW.field, sign);
  }
  return 1 / (1 + Math.exp(-scorer.total()));
}
