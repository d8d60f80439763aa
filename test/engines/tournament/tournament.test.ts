import { describe, expect, test } from 'vitest';
import { findSpecies, speciesById } from '../../../src/engines/dex/index.ts';
import { bestDamageChoice, playOut, randomChoice, randomTeam, startBattle } from '../../../src/engines/gen1/index.ts';
import { Rng } from '../../../src/engines/rng.ts';
import { teamsOf } from '../../../src/engines/tournament/entrants.ts';
import {
  addTally,
  emptyTally,
  oddsOf,
  PAIRINGS,
  playAndRank,
  playBout,
  playPairings,
  playSeries,
  playTournament,
  rateInterval,
  roundRobinInterval,
  slicesOf,
  tournamentSlices,
  winsVariance,
} from '../../../src/engines/tournament/index.ts';

const POWER = { rules: 'power', data: 'gen1', battles: 1, seed: 1 };
const FULL = { rules: 'full', data: 'gen1', battles: 1, seed: 1 };

const pair = (...names) => names.map((name) => findSpecies(name).id);
const sum = (values) => values.reduce((total, value) => total + value, 0);

describe('the round robin', () => {
  test('has 11,325 different pairings, and its slices cover each once', () => {
    expect(new Set(PAIRINGS.filter(([a, b]) => a < b).map(String)).size).toBe(11_325);
    for (const battles of [1, 7, 100, 100_000]) {
      const slices = [...tournamentSlices({ ...FULL, battles })];
      expect([...slices.map(({ from }) => from), 11_325]).toEqual([0, ...slices.map(({ to }) => to)]);
    }
  });

  test('with modern data reproduces the published ranking', () => {
    // With this seed, Alakazam and Mew each lose their coin.
    const top = playAndRank({ ...POWER, data: 'modern', seed: 3 }).slice(0, 5);
    expect(
      top.map((row) => [
        speciesById(row.species).name,
        row.wins,
        row.losses,
        (row.winRate * 100).toFixed(1),
        row.score,
      ]),
    ).toEqual([
      ['Mewtwo', 149, 1, '99.3', 446],
      ['Alakazam', 141, 9, '94.0', 414],
      ['Mew', 141, 9, '94.0', 414],
      ['Moltres', 139, 11, '92.7', 406],
      ['Vaporeon', 138, 12, '92.0', 402],
    ]);
  });

  test.each([POWER, FULL])('under $rules rules ranks by score, then by number, and loses no battle', (tournament) => {
    const standings = playAndRank(tournament);
    expect(standings).toEqual(standings.toSorted((a, b) => b.score - a.score || a.species - b.species));
    expect(standings.map((row) => row.rank)).toEqual(Array.from({ length: 151 }, (_, index) => index + 1));
    expect(sum(standings.map(({ wins }) => wins))).toBe(sum(standings.map(({ losses }) => losses)));
    expect(standings.filter(({ draws, wins, losses, score }) => draws < 0 || score !== 3 * wins - losses)).toEqual([]);
    expect(standings.some(({ draws }) => draws > 0)).toBe(tournament.rules === 'full');
    expect(standings.every(({ interval }) => interval)).toBe(tournament.rules === 'full');
  });

  test('splits Speed ties evenly', () => {
    const coinTosses = [...playTournament({ ...POWER, battles: 200 })].filter(({ wins }) => wins[0] % 200 !== 0);
    expect(coinTosses).toHaveLength(50);
    expect(sum(coinTosses.map(({ wins }) => wins[0])) / (200 * coinTosses.length)).toBeCloseTo(0.5, 1.7);
  });

  test.each([POWER, FULL])('under $rules rules depends on the seed, and not on how it is cut up', (format) => {
    const play = (slice, seed = 1) => [...playPairings({ ...format, battles: 5, seed, ...slice })];
    const whole = { from: 0, to: 600 };
    expect([...slicesOf(600, 37)].flatMap((slice) => play(slice))).toEqual(play(whole));
    expect(play(whole, 2)).not.toEqual(play(whole));
  });

  test('plays each battle of a pairing as a battle of its own would go', () => {
    const index = PAIRINGS.findIndex((pairing) => String(pairing) === String(pair('Ditto', 'Dratini')));
    const outcomes = Array.from({ length: 200 }, (_, battle) =>
      playOut(startBattle(teamsOf(PAIRINGS[index]), { rng: Rng.seeded(1, index, battle) }), bestDamageChoice),
    );
    const wins = [0, 1].map((side) => outcomes.filter((outcome) => outcome === side).length);
    expect([...playPairings({ ...FULL, battles: 200, from: index, to: index + 1 })]).toEqual(wins);
  });
});

describe('a 95% interval', () => {
  test("for one rate is Wilson's", () => {
    expect(rateInterval(81, 263)).toEqual([expect.closeTo(0.2553, 4), expect.closeTo(0.3662, 4)]);
    expect(rateInterval(0, 20)).toEqual([expect.closeTo(0, 9), expect.closeTo(0.1611, 4)]);
  });

  test('for a round robin holds the true rate at least 19 times in 20, and is not much wider than that needs', () => {
    const rng = Rng.seeded(1);
    const chances = Array.from({ length: 150 }, (_, index) => (index % 2 === 0 ? 100 : rng.below(101)));
    const truth = sum(chances) / 150 / 100;
    const hits = Array.from({ length: 400 }, () => {
      const wins = chances.map((chance) => {
        let won = 0;
        for (let battle = 0; battle < 100; battle++) won += Number(rng.below(100) < chance);
        return won;
      });
      const [low, high] = roundRobinInterval(sum(wins), 15_000, sum(wins.map((won) => winsVariance(won, 100))));
      return low <= truth && truth <= high;
    }).filter(Boolean).length;
    expect(hits / 400).toBeGreaterThan(0.93);
    expect(hits / 400).toBeLessThan(0.99);
  });
});

describe('a series', () => {
  const teams = [randomTeam(Rng.seeded(1), 3), randomTeam(Rng.seeded(2), 3)];

  test('sums the outcomes and turns of its battles', () => {
    const battles = Array.from({ length: 50 }, (_, index) => startBattle(teams, { rng: Rng.seeded(9, 0, index) }));
    const outcomes = battles.map((battle) => playOut(battle, randomChoice));
    const times = (wanted) => outcomes.filter((outcome) => outcome === wanted).length;
    expect(playSeries({ teams, policies: ['random', 'random'], seed: 9, from: 0, to: 50 })).toEqual({
      battles: 50,
      wins: [times(0), times(1)],
      draws: times('draw'),
      turns: sum(battles.map(({ turn }) => turn)),
    });
  });

  test('gives each side its own policy, and the same result however it is cut up', () => {
    const series = { teams: [teams[0], teams[0]], policies: ['easy', 'normal'], seed: 1 };
    const pieced = emptyTally();
    for (const slice of slicesOf(30, 7)) addTally(pieced, playSeries({ ...series, ...slice }));
    expect(playSeries({ ...series, from: 0, to: 30 })).toEqual(pieced);
    expect(pieced.wins[1]).toBeGreaterThan(22);
  });
});

describe('a matchup', () => {
  test('under the power rules ends as its odds say', () => {
    for (const pairing of PAIRINGS.filter((_, index) => index % 97 === 0)) {
      const { outcome, events } = playBout({ ...POWER, pairing });
      expect(oddsOf({ ...POWER, pairing }).wins[outcome]).toBeGreaterThan(0);
      expect(events.at(-1)).toMatchObject({ type: 'end', outcome });
    }
  });

  test('under the full rules has the same odds whoever is named first', () => {
    const odds = oddsOf({ ...FULL, pairing: pair('Mewtwo', 'Dragonite') });
    expect(odds.wins[0]).toBeGreaterThan(0.8);
    expect(sum(odds.wins) + odds.draw).toBeCloseTo(1, 9);
    expect(oddsOf({ ...FULL, pairing: pair('Dragonite', 'Mewtwo') }).wins).toEqual(odds.wins.toReversed());
  });

  test('under the full rules falls back on the status move when no attack would hurt', () => {
    const { events } = playBout({ ...FULL, pairing: pair('Gengar', 'Mr. Mime') });
    expect(events.find(({ type, side }) => type === 'move' && side === 0).move).toBe(109);
  });
});
