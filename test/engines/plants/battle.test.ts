import { describe, expect, it } from 'vitest';
import { choices, startBattle, update } from '../../../src/engines/plants/battle/battle.ts';
import { eventSchema } from '../../../src/engines/plants/battle/events.ts';
import { legalMoves } from '../../../src/engines/plants/battle/field.ts';
import { battleSchema } from '../../../src/engines/plants/battle/state.ts';
import { bestMove } from '../../../src/engines/plants/battle/tactics.ts';
import { advanceTimeline, comingOrder } from '../../../src/engines/plants/battle/turn.ts';
import { BLESSING_IDS } from '../../../src/engines/plants/blessings.ts';
import { SPECIES_IDS } from '../../../src/engines/plants/species/index.ts';
import { between, pick, Rng, sample } from '../../../src/engines/rng.ts';
import { scriptedRolls } from '../../support/scripted-rolls.ts';
import { alone, arena, PLAIN, seedling } from './arena.ts';

function withSpeeds(team, enemies) {
  const scene = arena(
    team.map(() => PLAIN),
    enemies.map(() => PLAIN),
  );
  [...team, ...enemies].forEach((speed, position) => (scene.plants[position].stats.speed = speed));
  return scene;
}

describe('the timeline', () => {
  it('gives speeds 110, 75 and 50 the order 110, 75, 110, 50', () => {
    expect(comingOrder(withSpeeds([50, 110], [75]).plants, 4)).toEqual([1, 2, 1, 0]);
  });

  it('gives a tie to the higher speed, then the player, then the slot', () => {
    expect(comingOrder(withSpeeds([30], [90]).plants, 4)).toEqual([1, 1, 1, 0]);
    expect(comingOrder(withSpeeds([70, 70], [70, 70]).plants, 8)).toEqual([0, 1, 2, 3, 0, 1, 2, 3]);
  });

  it('keeps the fraction of progress through a change of speed', () => {
    const { plants, apply } = withSpeeds([100], [50]);
    advanceTimeline(plants);
    apply(plants[1], { effect: 'speed-up' });
    // Half a wait at speed 62.5 takes 0.8 of a wait at speed 100.
    expect(advanceTimeline(plants)).toBe(plants[1]);
    expect(plants[0].wait).toBeCloseTo(0.2);
  });

  it('lets a skill push a turn back', () => {
    const { plants, step } = withSpeeds([100], [120]);
    step(plants[0], plants[1], { do: 'delay', percent: 25 });
    expect(comingOrder(plants, 2)).toEqual([0, 1]);
  });
});

describe('damage', () => {
  it.each([
    ['daisy', 'moonflower'],
    ['moonflower', PLAIN],
    [PLAIN, 'peony'],
    ['peony', 'lotus'],
    ['lotus', 'daisy'],
  ])('%s deals 30%% more to %s, and takes 30%% less', (strong, weak) => {
    const {
      plants: [a, b],
      hit,
    } = arena([strong], [weak]);
    hit(a, b);
    hit(b, a);
    expect([100 - b.health, 100 - a.health]).toEqual([39, 21]);
  });

  it('is rounded down once, after type, a critical hit and Vulnerable', () => {
    const {
      plants: [a, b],
      hit,
      apply,
      events,
    } = arena([PLAIN], ['peony'], scriptedRolls(9));
    apply(b, { effect: 'vulnerable', hits: 1 });
    hit(a, b, 3);
    expect(events('damaged')[0]).toMatchObject({ amount: 89, health: 11, crit: true, matchup: 'strong' });
  });

  it('is at least 1', () => {
    const {
      plants: [a, b],
      hit,
    } = arena(['peony'], [PLAIN]);
    b.stats.defence = 999;
    hit(a, b);
    expect(b.health).toBe(99);
  });
});

describe('a turn', () => {
  it('must aim a single attack at a standing tank, while an area attack hits everyone', () => {
    const { plants, use } = arena(['zinnia'], [PLAIN, 'hydrangea', 'camellia']);
    const targets = () => legalMoves(plants, plants[0]).flatMap(({ skill, target }) => (skill === 0 ? target : []));
    expect(targets()).toEqual([2, 3]);
    use(2, plants[0]);
    expect(plants.map(({ health }) => health)).toEqual([100, 75, 75, 75]);
    plants[2].health = plants[3].health = 0;
    expect(targets()).toEqual([1]);
  });

  it('keeps a skill with cooldown 2 out of the next two turns', () => {
    const { plant, field, next, use, pass } = alone();
    const isReady = () => legalMoves(field.fighters, plant).some(({ skill }) => skill === 1);
    next();
    use(1, plant);
    next();
    pass();
    expect(isReady()).toBe(false);
    pass();
    expect(isReady()).toBe(true);
  });

  it('loses a battle that is still going after 300 actions', () => {
    const { field, next, pass } = alone();
    for (next(); !field.outcome;) pass();
    expect([field.outcome, field.actions]).toEqual(['timed-out', 300]);
  });
});

describe('Auto and cunning enemies', () => {
  it('finish off a foe', () => {
    const { plants } = arena([PLAIN], [PLAIN, PLAIN]);
    plants[0].cooldowns = [0, 1, 1];
    plants[2].health = 20;
    expect(bestMove({ fighters: plants, actions: 0 }, plants[0])).toEqual({ skill: 0, target: 2 });
  });

  it('heal the wounded, and never the healthy', () => {
    const { plants } = arena([PLAIN, PLAIN], [PLAIN]);
    plants[0].cooldowns = [0, 0, 1];
    expect(bestMove({ fighters: plants, actions: 0 }, plants[0]).skill).toBe(0);
    plants[1].health = 30;
    expect(bestMove({ fighters: plants, actions: 0 }, plants[0])).toEqual({ skill: 1, target: 1 });
  });

  it('attack, protect or control as the strategy says', () => {
    const { field, plants } = arena(['camellia', PLAIN], [PLAIN]);
    plants[0].health = plants[1].health = 70;
    plants[2].stats.defence = 0;
    const skillBy = (strategy) => bestMove(field, plants[0], strategy).skill;
    expect(['attack', 'control', 'protect'].map(skillBy)).toEqual([1, 1, 2]);
    const lavender = arena(['lavender'], [PLAIN]);
    expect(
      ['attack', 'control'].map((strategy) => bestMove(lavender.field, lavender.plants[0], strategy).skill),
    ).toEqual([0, 1]);
  });

  it.each(['peony', 'daisy', 'lavender'])('end a duel of two %s, which could heal for ever', (species) => {
    for (let seed = 0; seed < 10; seed++) {
      const { battle } = startBattle(
        { team: [seedling(species)], enemies: [seedling(species)], cunning: 100 },
        Rng.seeded(seed),
      );
      expect(update(battle, 'auto', 'protect').battle.outcome).toMatch(/^(won|lost)$/);
    }
  });

  it('play one round, and hand back as soon as each plant has had a turn', () => {
    const team = ['magnolia', 'snowdrop', 'daisy'].map(seedling);
    const { battle } = startBattle(
      { team, enemies: ['marigold', 'hydrangea'].map(seedling), cunning: 0 },
      Rng.seeded(1),
    );
    const round = update(battle, 'round');
    const moved = round.events.filter(({ type, plant }) => type === 'skill' && plant < 3).map(({ plant }) => plant);
    expect([round.battle.outcome, new Set(moved).size, new Set(moved.slice(0, -1)).size]).toEqual([null, 3, 2]);
  });

  it('use a type advantage', () => {
    const { plants } = arena(['rose'], [PLAIN, 'poppy', 'daisy']);
    plants[0].cooldowns = [0, 1, 1];
    expect(bestMove({ fighters: plants, actions: 0 }, plants[0]).target).toBe(2);
  });
});

describe('a whole battle', () => {
  function randomLineup(rng) {
    const level = between(rng, 1, 30);
    const side = () => sample(rng, SPECIES_IDS, between(rng, 1, 4)).map((species) => ({ species, level, stage: 1 }));
    return {
      team: side(),
      enemies: side(),
      cunning: rng.below(101),
      blessings: sample(rng, BLESSING_IDS, rng.below(4)),
    };
  }

  it('saves and loads at every step, always has a move, and its events carry the resulting health', () => {
    const rng = Rng.seeded(7);
    for (let seed = 0; seed < 60; seed++) {
      let { battle } = startBattle(randomLineup(rng), Rng.seeded(seed));
      while (!battle.outcome) {
        const saved = JSON.stringify(battle);
        const move = pick(
          rng,
          choices(battle).filter((choice) => typeof choice !== 'string'),
        );
        const next = update(battle, move);
        expect(JSON.stringify(battle)).toBe(saved);
        expect(JSON.stringify(update(battleSchema.parse(JSON.parse(saved)), move).events)).toBe(
          JSON.stringify(next.events),
        );
        const replayed = battle.fighters.map(({ health }) => health);
        for (const event of next.events) if ('health' in event) replayed[event.plant] = event.health;
        battle = next.battle;
        expect(replayed).toEqual(battle.fighters.map(({ health }) => health));
      }
      expect(choices(battleSchema.parse(battle))).toEqual([]);
    }
  });

  it('gives only events that parse to themselves once stored', () => {
    const rng = Rng.seeded(8);
    const types = new Set();
    for (let seed = 0; seed < 150; seed++) {
      const opening = startBattle(randomLineup(rng), Rng.seeded(seed));
      const rest = opening.battle.outcome ? [] : update(opening.battle, 'auto').events;
      const stored = JSON.stringify([...opening.events, ...rest]);
      const parsed = JSON.parse(stored).map((event) => eventSchema.parse(event));
      expect(parsed).toEqual(JSON.parse(stored));
      for (const { type } of parsed) types.add(type);
    }
    expect(types.size).toBe(16);
  });

  it.each([
    { type: 'bloomed', plant: 0 },
    { type: 'turn', plant: 8 },
    { type: 'damaged', plant: 0, amount: 1, health: 1, shield: 0, cause: 'strike' },
    { type: 'affected', plant: 0, effect: { id: 'sunburn' } },
  ])('refuses the damaged event %j', (event) => {
    expect(eventSchema.safeParse(event).success).toBe(false);
  });

  const { battle } = startBattle(
    { team: [seedling('poppy')], enemies: [seedling('lily'), seedling('magnolia')], cunning: 0 },
    Rng.seeded(1),
  );

  it('ends on Auto, or by giving up', () => {
    expect(update(battle, 'auto').battle.outcome).toBe('lost');
    expect(update(battle, 'give-up').events).toEqual([{ type: 'ended', outcome: 'gave-up' }]);
  });

  it('refuses a move that is not legal', () => {
    expect(() => update(battle, { skill: 0, target: 1 })).toThrow('not a legal choice');
  });

  it('refuses a damaged save', () => {
    expect(battleSchema.safeParse({ ...battle, active: 1 }).success).toBe(false);
    expect(battleSchema.safeParse({ ...battle, fighters: battle.fighters.toReversed() }).success).toBe(false);
  });
});
