import { describe, expect, it } from 'vitest';
import { battleOpposition, DIFFICULTIES, rollBattleEnemies } from '../../../src/engines/plants/enemies.ts';
import { COMPOST_YIELD, gainXp, shareXp, statsOf, watered } from '../../../src/engines/plants/growth.ts';
import { openPack, startingPlants } from '../../../src/engines/plants/packs.ts';
import { battleWinRewards, defeatRewards, towerWinRewards } from '../../../src/engines/plants/rewards.ts';
import { cropState, nextPlotPrice, SOIL_STAGE_MS, SOIL_STAGES } from '../../../src/engines/plants/soil.ts';
import { SPECIES } from '../../../src/engines/plants/species/index.ts';
import { RARITIES } from '../../../src/engines/plants/species/species.ts';
import { prizeDueAt, rollTowerEnemies, TOWER_HEIGHT, towerStage } from '../../../src/engines/plants/tower.ts';
import { Rng } from '../../../src/engines/rng.ts';

const rng = Rng.seeded(3);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

describe('packs', () => {
  it.each([
    ['general', [60, 28, 10, 2]],
    ['ice', [60, 28, 10, 2]],
    ['lesser', [85, 13, 2, 0]],
    ['tower', [20, 40, 30, 10]],
  ])('of the 100 rolls of a %s pack, %j give each rarity', (pack, odds) => {
    const opened = times(100, (roll) => openPack({ below: (bound) => (bound === 100 ? roll : 0) }, pack));
    expect(RARITIES.map((rarity) => opened.filter((id) => SPECIES[id].rarity === rarity).length)).toEqual(odds);
  });

  it('a type pack leaves its type only for a rarity that the type lacks', () => {
    const strays = times(3000, () => SPECIES[openPack(rng, 'ice')]).filter(({ type }) => type !== 'ice');
    expect(new Set(strays.map(({ rarity }) => rarity))).toEqual(new Set(['legendary']));
  });

  it('a general pack can give any plant', () => {
    expect(new Set(times(3000, () => openPack(rng, 'general'))).size).toBe(27);
  });

  it('a new player has four different commons', () => {
    for (const team of times(50, () => startingPlants(rng))) {
      expect([...new Set(team)].map((id) => SPECIES[id].rarity)).toEqual(Array(4).fill('common'));
    }
  });
});

describe('growth', () => {
  it('a stage multiplies the base stats, and each level adds a share of that', () => {
    const { health, attack, defence, speed } = SPECIES.rose.stats;
    expect(statsOf({ species: 'rose', level: 11, stage: 3 })).toEqual({
      health: Math.round(health * 1.45 * 1.8),
      attack: Math.round(attack * 1.45 * 1.6),
      defence: Math.round(defence * 1.45 * 1.6),
      speed: Math.round(speed * 1.45 * 1.4),
    });
  });

  it('XP carries over levels, and stops at 30', () => {
    expect(gainXp({ level: 1, xp: 5 }, 80)).toEqual({ level: 3, xp: 10 });
    expect(gainXp({ level: 29, xp: 0 }, 99_999)).toEqual({ level: 30, xp: 0 });
  });

  it('water gives a level and keeps the XP', () => {
    expect(watered({ level: 4, xp: 60 })).toEqual({ level: 5, xp: 60 });
  });

  it('each at the lowest level earns a bonus that grows with its gap', () => {
    expect(
      [
        [5, 5],
        [5, 4, 4],
        [2, 12],
      ].map((levels) => shareXp(levels, 20)),
    ).toEqual([
      [20, 20],
      [20, 24, 24],
      [60, 20],
    ]);
  });
});

describe('Battle', () => {
  it("enemies have their edge over the best four's level, and are evolved at 4 and 5", () => {
    const owned = [1, 9, 11, 12, 8].map((level) => ({ species: 'rose', level, stage: 1 }));
    const enemies = DIFFICULTIES.map((d) => battleOpposition(d, rollBattleEnemies(rng, d), owned).enemies);
    expect(enemies.map((team) => new Set(team.map(({ species }) => species)).size)).toEqual([4, 4, 4, 4, 4]);
    expect(enemies.map(([{ level, stage }]) => [level, stage])).toEqual([
      [9, 1],
      [10, 1],
      [11, 1],
      [12, 2],
      [13, 3],
    ]);
  });

  it.each(DIFFICULTIES)(
    "a win at %i pays that many packs and fertilizer, half in a beaten enemy's type",
    (difficulty) => {
      const paid = times(1000, () => battleWinRewards(rng, difficulty, ['rose']).supplies);
      expect(
        paid.every(
          ({ fertilizer, general = 0, garden = 0 }) => fertilizer === difficulty && general + garden === difficulty,
        ),
      ).toBe(true);
      expect(paid.reduce((sum, { garden = 0 }) => sum + garden, 0) / 1000).toBeCloseTo(difficulty / 2, 1);
    },
  );

  it('a defeat pays a lesser pack five times a day, and less XP than any win', () => {
    expect([4, 5].map((today) => defeatRewards(1, today).supplies)).toEqual([{ lesser: 1 }, {}]);
    expect(defeatRewards(5, 0).xp).toBeLessThan(battleWinRewards(rng, 1, ['rose']).xp);
  });
});

describe('the Tower', () => {
  const stages = times(TOWER_HEIGHT, (index) => towerStage(index + 1));

  it('has twenty stages, opens with one common, and never gets easier', () => {
    expect(stages).toHaveLength(20);
    expect(rollTowerEnemies(rng, 1).map((id) => SPECIES[id].rarity)).toEqual(['common']);
    for (const figures of [
      stages.map(({ enemies }) => enemies),
      stages.map(({ level }) => level),
      stages.map(({ prize }) => prize.count),
    ]) {
      expect(figures).toEqual(figures.toSorted((a, b) => a - b));
    }
  });

  it('pays water up to stage 5 and packs above', () => {
    expect([5, 6].map((stage) => towerWinRewards(stage, true).supplies)).toEqual([{ water: 1 }, { tower: 1 }]);
    expect(towerWinRewards(6, false).supplies).toEqual({});
  });

  const WEEK = 604_800_000;

  it('pays water again after a week and packs after five, for three stages a week', () => {
    const paidAt = new Map([
      [1, 0],
      [6, 0],
      [7, 1],
    ]);
    expect([1, 2, 6, 8].map((stage) => prizeDueAt(stage, paidAt))).toEqual([WEEK, -Infinity, 5 * WEEK, -Infinity]);
    expect(prizeDueAt(9, paidAt.set(8, 2))).toBe(WEEK);
  });

  it('pays every stage in turn to one who clears it weekly, worth 65 water a week', () => {
    const paidAt = new Map();
    let water = 0;
    for (let week = 0; week < 10; week++) {
      for (let stage = 1; stage <= TOWER_HEIGHT; stage++) {
        if (prizeDueAt(stage, paidAt) > week * WEEK) continue;
        paidAt.set(stage, week * WEEK);
        const { supplies } = towerWinRewards(stage, true);
        water += supplies.water ?? 10 * supplies.tower;
      }
    }
    expect([paidAt.size, water / 10]).toEqual([TOWER_HEIGHT, 65]);
  });
});

describe('the Soil', () => {
  it('a stage fills in an hour, and a rarer plant has more of them', () => {
    const crop = { species: 'rose', stagesGrown: 2, since: 0 };
    expect([cropState(crop, SOIL_STAGE_MS - 1), cropState(crop, SOIL_STAGE_MS)]).toEqual(['filling', 'hungry']);
    expect(cropState({ ...crop, species: 'daisy' }, 0)).toBe('ripe');
  });

  it('four more plots cost 10, 20, 30 and 40', () => {
    expect([1, 2, 3, 4, 5].map(nextPlotPrice)).toEqual([10, 20, 30, 40, undefined]);
  });

  it.each(RARITIES)('growing a %s plant to compost it loses fertilizer', (rarity) => {
    expect(COMPOST_YIELD[rarity]).toBeLessThan(SOIL_STAGES[rarity]);
  });
});
