import { calculate, Field, Generations, Move, Pokemon } from '@smogon/calc';
import { expect, test } from 'vitest';
import { showdownTeam } from '../../../harness/showdown/simulator.ts';
import { MOVES, moveById, SPECIES } from '../../../src/engines/dex/index.ts';
import { bestMember, calculate as forecastOf, startBattle, statsOf } from '../../../src/engines/gen1/index.ts';
import { baseDamage, HIGHEST_ROLL, LOWEST_ROLL, rolledDamage } from '../../../src/engines/gen1/mechanics/damage.ts';
import { applyStatusPenalty, changeStage, staged } from '../../../src/engines/gen1/mechanics/stages.ts';
import { ruleOf } from '../../../src/engines/gen1/move-rules.ts';
import { between, chance, pick, Rng } from '../../../src/engines/rng.ts';

const CASES = 3000;
const gen = Generations.get(1);
const ATTACKS = MOVES.filter(({ power }) => power > 1);

function someCase(rng) {
  const move = pick(rng, ATTACKS).id;
  const fighter = () => {
    const member = bestMember(pick(rng, SPECIES).id, [move], chance(rng, 1, 2) ? 100 : between(rng, 2, 100));
    const dv = between(rng, 0, 15);
    const stage = () => (chance(rng, 1, 2) ? 0 : between(rng, -6, 6));
    const stages = { attack: stage(), defense: stage(), special: stage() };
    // The calculator works out the DV for HP from the lowest bits of the others.
    const hp = dv % 2 === 1 ? 15 : 2;
    return { member: { ...member, dvs: { ...member.dvs, hp, attack: dv, defense: dv, special: dv } }, stages };
  };
  const [burned, reflect, lightScreen, critical] = Array.from({ length: 4 }, () => chance(rng, 1, 4));
  return { move, fighters: [fighter(), fighter()], burned, reflect, lightScreen, critical };
}

function ourRange({ move, fighters, burned, reflect, lightScreen, critical }) {
  const battle = startBattle(
    fighters.map(({ member }) => [member]),
    { rng: Rng.seeded(0) },
  );
  const [user, target] = battle.sides;
  for (const side of battle.sides) {
    for (const [stat, by] of Object.entries(fighters[side.id].stages))
      if (by !== 0) changeStage(battle, side, stat, by);
  }
  if (burned) user.pokemon.status = 'burn';
  applyStatusPenalty(user);
  Object.assign(target.active.volatiles, { reflect, lightScreen });
  const base = baseDamage(user, target, ruleOf(move), critical);
  return [LOWEST_ROLL, HIGHEST_ROLL].map((roll) => (base > 1 ? rolledDamage(base, roll) : base));
}

function calcPokemon({ member, stages }, status) {
  const [{ species, level, ivs, evs }] = showdownTeam([member]);
  const boosts = { atk: stages.attack, def: stages.defense, spa: stages.special, spd: stages.special };
  return new Pokemon(gen, species, { level, ivs, evs, boosts, status });
}

function calcResult({ move, fighters, burned, reflect, lightScreen, critical }) {
  // Left alone, the calculator takes Slash and its like to be always critical, and again each time it clones them.
  const attack = Object.assign(new Move(gen, moveById(move).name), { isCrit: critical, clone: () => attack });
  return calculate(
    gen,
    calcPokemon(fighters[0], burned ? 'brn' : ''),
    calcPokemon(fighters[1], ''),
    attack,
    new Field({ defenderSide: { isReflect: reflect, isLightScreen: lightScreen } }),
  );
}

function calcRange(one) {
  const { damage } = calcResult(one);
  const rolls = [[damage].flat().find(Array.isArray) ?? damage].flat();
  return [rolls[0], rolls.at(-1)];
}

/** For an explosion, the calculator halves Defense before screens and quartering. Showdown halves it last, as we do. */
function isComparable({ move, fighters: [user, target], reflect }) {
  const highest = ({ member, stages }, stat) => staged(statsOf(member)[stat], Math.max(0, stages[stat]));
  const mayBeQuartered = highest(user, 'attack') > 255 || highest(target, 'defense') > 255;
  return ruleOf(move).effect !== 'explode' || !(reflect || mayBeQuartered);
}

test("damage ranges equal the calculator's, with stages, burns, screens and critical hits", () => {
  const rng = Rng.seeded(4);
  const cases = Array.from({ length: CASES }, () => someCase(rng));
  const disagreements = cases.filter((one) => isComparable(one) && ourRange(one).join() !== calcRange(one).join());
  expect(disagreements).toEqual([]);
});

test("forecasts have the calculator's ranges and chances to knock out", () => {
  const rng = Rng.seeded(5);
  let uncertain = 0;
  for (const drawn of Array.from({ length: CASES / 3 }, () => someCase(rng))) {
    const { effect, isSpecial } = ruleOf(drawn.move);
    // The calculator fixes the number of blows, and lets a Pokémon explode twice.
    if (['multi-hit', 'double-hit', 'explode'].includes(effect)) continue;
    const [user, target] = drawn.fighters;
    const forecast = forecastOf(
      {
        attacker: user.member,
        defender: target.member,
        attackerStage: user.stages[isSpecial ? 'special' : 'attack'],
        defenderStage: target.stages[isSpecial ? 'special' : 'defense'],
        burned: drawn.burned,
        screen: isSpecial ? drawn.lightScreen : drawn.reflect,
      },
      drawn.move,
    );
    const one = { ...drawn, critical: forecast.criticalChance > 1 / 2 };
    expect(forecast.range).toEqual(calcRange(one));
    // Beyond four hits the calculator only estimates.
    if (!forecast.knockout || forecast.knockout.uses > 4) continue;
    const { n, chance: theirs } = calcResult(one).kochance();
    expect(forecast.knockout).toEqual({ uses: n, chance: expect.closeTo(theirs, 9) });
    if (theirs < 1) uncertain++;
  }
  expect(uncertain).toBeGreaterThan(50);
});

test("stats equal the calculator's for every species", () => {
  for (const { id } of SPECIES) {
    const member = bestMember(id, [1], 1 + (id % 100));
    const { hp, atk, def, spe, spa } = calcPokemon({ member, stages: {} }, '').rawStats;
    expect(statsOf(member)).toEqual({ hp, attack: atk, defense: def, speed: spe, special: spa });
  }
});
