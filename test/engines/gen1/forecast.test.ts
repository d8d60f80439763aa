import { expect, test } from 'vitest';
import { canLearn, findMove, MOVES, moveById, SPECIES } from '../../../src/engines/dex/index.ts';
import * as gen1 from '../../../src/engines/gen1/index.ts';
import { attack } from '../../../src/engines/gen1/mechanics/attack.ts';
import { ruleOf } from '../../../src/engines/gen1/move-rules.ts';
import { Rng } from '../../../src/engines/rng.ts';
import { duel, team } from '../../support/gen1/duel.ts';

const TRIES = 1500;
const forecastsIn = ({ battle }) => gen1.forecastMoves(JSON.parse(JSON.stringify(gen1.playerView(battle, 0))));

test.each(['Snorlax', 'Gengar', 'Golem'])(
  "against a sleeping %s, every attack's forecast is what the engine deals",
  (species) => {
    const rng = Rng.seeded(1);
    for (const { id, name } of MOVES.filter((move) => gen1.hasForecast(move.id))) {
      const game = duel(`Persian: ${name}`, `${species}: Splash`);
      Object.assign(game.b.pokemon, { hp: 90, status: 'sleep', sleepLength: 7 });
      const [{ ordinary, critical, knockoutChance }] = forecastsIn(game);
      const ranges = [ordinary, critical ?? ordinary].map((range) => range.map((damage) => Math.min(90, damage)));
      const copy = game.battle.clone();
      const dealt = Array.from({ length: TRIES }, () => {
        copy.copyFrom(game.battle);
        copy.rng.copyFrom(Rng.seeded(rng.next()));
        attack(copy, copy.sides[0], ruleOf(id));
        return 90 - copy.sides[1].pokemon.hp;
      });
      const strays = dealt.filter(
        (damage) => damage > 0 && !ranges.some(([least, most]) => damage >= least && damage <= most),
      );
      expect(strays, name).toEqual([]);
      const knockouts = dealt.filter((damage) => damage === 90).length / TRIES;
      const error = Math.sqrt((knockoutChance * (1 - knockoutChance)) / TRIES);
      expect(Math.abs(knockouts - knockoutChance), name).toBeLessThanOrEqual(5 * error);
    }
  },
);

test("a view's forecast is the calculator's, with stages up to the limit of a stat, screens and HP", () => {
  const game = duel('Zapdos: Thunderbolt, Agility, Counter', 'Slowbro: Amnesia, Light Screen');
  const [attacker, defender] = game.battle.sides.map(({ pokemon }) => pokemon.build.member);
  const move = findMove('Thunderbolt').id;
  for (const defenderStage of [2, 4, 6]) {
    game.turn('Agility', 'Amnesia');
    expect(forecastsIn(game)).toEqual([gen1.calculate({ attacker, defender, defenderStage }, move), null, null]);
  }
  game.turn('Agility', 'Light Screen');
  game.b.pokemon.hp = 70;
  expect(forecastsIn(game)[0]).toEqual(
    gen1.calculate({ attacker, defender, defenderStage: 6, screen: true, hp: 70 }, move),
  );
});

test('nothing is knocked out behind a Substitute', () => {
  const game = duel('Zapdos: Thunderbolt, Agility', 'Magikarp: Substitute');
  game.turn('Agility', 'Substitute');
  expect(forecastsIn(game)[0]).toMatchObject({ knockout: null, knockoutChance: 0 });
});

test("an opponent's hidden stats change no forecast, unless its HP shows that it is untrained", () => {
  const [[attacker], [best]] = [team('Tauros: Body Slam'), team('Starmie: Surf')];
  const rangeAgainst = (defender) =>
    forecastsIn({ battle: gen1.startBattle([[attacker], [defender]], { rng: Rng.seeded(1) }) })[0].range;
  expect(rangeAgainst({ ...best, dvs: { ...best.dvs, defense: 0 } })).toEqual(rangeAgainst(best));
  const wild = { ...best, dvs: gen1.sameStats(8), statExperience: gen1.sameStats(0) };
  expect(rangeAgainst(wild)).toEqual(gen1.calculate({ attacker, defender: wild }, attacker.moves[0]).range);
});

test('every usual move is one that its species can learn', () => {
  const unlearnable = SPECIES.flatMap((species) =>
    gen1
      .usualMoves(species.id)
      .flatMap((move) => (canLearn(species, move) ? [] : `${species.name}: ${moveById(move).name}`)),
  );
  expect(unlearnable).toEqual([]);
});
