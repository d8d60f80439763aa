import { describe, expect, it } from 'vitest';
import { findMove, findSpecies } from '../../../src/engines/dex/index.ts';
import {
  bestMember,
  canSpendTurn,
  choices,
  playerView,
  spendTurn,
  startBattle,
  switchChoice,
  treat,
  update,
} from '../../../src/engines/gen1/index.ts';
import { Rng } from '../../../src/engines/rng.ts';

const member = (species, move, level = 50) => bestMember(findSpecies(species).id, [findMove(move).id], level);
const start = (ours, theirs) => startBattle([ours, theirs], { rng: Rng.seeded(1) });

describe('a turn spent on an item', () => {
  it('lets only the foe move, and costs no PP', () => {
    const battle = start([member('Jolteon', 'Tackle')], [member('Slowpoke', 'Swift')]);
    const events = [];
    spendTurn(battle, 0, 0, events);
    const { turn, moves, team } = playerView(battle, 0);
    expect(events.filter(({ type }) => type === 'move')).toMatchObject([{ side: 1 }]);
    expect([turn, moves[0].pp]).toEqual([2, moves[0].maxPp]);
    expect(team[0].hp).toBeLessThan(team[0].maxHp);
  });

  it('does not spare the user its poison, which can lose the battle before the foe moves', () => {
    const battle = start([member('Rattata', 'Splash')], [member('Oddish', 'Toxic')]);
    const events = [];
    while (battle.outcome === null) spendTurn(battle, 0, 0, events);
    expect(battle.outcome).toBe(1);
    expect(events.slice(-4).map(({ type }) => type)).toEqual(['turn', 'damage', 'faint', 'end']);
  });

  it('is refused amid a move of several turns', () => {
    const battle = start([member('Diglett', 'Dig')], [member('Magikarp', 'Splash')]);
    update(battle, 0, 0);
    expect(canSpendTurn(battle, 0)).toBe(false);
    expect(() => spendTurn(battle, 0, 0, [])).toThrow('no turn to spend');
  });
});

describe('treating a Pokémon', () => {
  it('gives back the Speed that paralysis took', () => {
    const battle = start([member('Rattata', 'Splash')], [member('Pikachu', 'Thunder Wave')]);
    const { speed } = playerView(battle, 0).stats;
    update(battle, 0, 0);
    expect(playerView(battle, 0).stats.speed).toBeLessThan(speed);
    treat(battle, 0, 0, { hp: 0, cures: true });
    expect(playerView(battle, 0)).toMatchObject({ stats: { speed }, team: [{ status: null }] });
  });

  it('lets a revived Pokémon be sent out again', () => {
    const battle = start([member('Rattata', 'Splash', 2), member('Onix', 'Splash')], [member('Mew', 'Swift')]);
    update(battle, 0, 0);
    update(battle, switchChoice(1), choices(battle, 1)[0]);
    expect(choices(battle, 0)).not.toContain(switchChoice(0));
    treat(battle, 0, 0, { hp: 5, cures: false });
    expect(choices(battle, 0)).toContain(switchChoice(0));
  });
});
