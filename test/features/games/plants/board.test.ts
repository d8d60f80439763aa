import { expect, it } from 'vitest';
import { startBattle, update } from '../../../../src/engines/plants/battle/battle.ts';
import { EFFECTS } from '../../../../src/engines/plants/effects.ts';
import { Rng } from '../../../../src/engines/rng.ts';
import { boardPage, targetPage } from '../../../../src/features/games/plants/fight/board.ts';
import { narrate } from '../../../../src/features/games/plants/fight/narration.ts';
import { inspectPage, logPage } from '../../../../src/features/games/plants/fight/side-pages.ts';
import { loadFight, newFight } from '../../../../src/features/games/plants/fight/state.ts';
import { toScreen } from '../../../../src/features/games/plants/page.ts';
import { expectWithinLimits } from '../../../support/contract.ts';

const grown = (species) => ({ species, level: 30, stage: 3 });
const LONG_NAMES = ['winter-jasmine', 'chrysanthemum', 'venus-flytrap', 'nightshade'].map(grown);
const asMatch = (opening) => ({
  id: 'fight',
  prompt: 0,
  ending: null,
  state: newFight({ kind: 'tower', stage: 20 }, opening),
});

it('every screen of a fight fits with every effect on every plant, after the longest narration', () => {
  const { battle } = startBattle({ team: LONG_NAMES, enemies: LONG_NAMES, cunning: 100 }, Rng.seeded(1));
  for (const fighter of battle.fighters) {
    Object.assign(fighter, {
      shield: 1000,
      effects: EFFECTS.filter((id) => id !== 'oblivion').map((id) => ({ id, turns: 10, count: 5 })),
    });
  }
  battle.actions = 299;
  const blow = (plant) => ({
    type: 'damaged',
    plant,
    amount: 1000 + plant,
    cause: 'strike',
    crit: true,
    matchup: 'strong',
  });
  const turn = [{ type: 'skill', plant: 4, name: 'Whiteout', maddened: true }, ...[0, 1, 2, 3, 4, 5, 6, 7].map(blow)];
  const events = Array.from({ length: 300 }, () => turn).flat();
  const match = asMatch({ battle, events });
  const pages = [boardPage(match), targetPage(match, 0), inspectPage(match, 'Team'), logPage(match, events, 'last')];
  for (const page of pages) expectWithinLimits(toScreen(page));
  expectWithinLimits(toScreen({ ...pages[0], ...pages[0].withoutPicture }));
  expect(pages[0].picture.description.length).toBeLessThanOrEqual(1024);
  expect(pages[3].title).toContain('page 38 of 38');
});

it("the damage that a skill's line forecasts is the damage that it deals", () => {
  const opening = startBattle({ team: [grown('zinnia')], enemies: [grown('magnolia')], cunning: 0 }, Rng.seeded(1));
  const { amount, crit } = update(opening.battle, { skill: 0, target: 1 }).events.find(
    ({ type }) => type === 'damaged',
  );
  expect(crit).toBe(false);
  expect(boardPage(asMatch(opening)).body.flat().join('\n')).toMatch(new RegExp(`Colour Pop: \\*\\*${amount}\\*`));
});

it('narration names together the plants that fared alike, and tells twins apart', () => {
  const { fighters } = startBattle(
    { team: ['daisy', 'rose'].map(grown), enemies: [grown('rose')], cunning: 0 },
    Rng.seeded(1),
  ).battle;
  const hit = (plant) => ({ type: 'damaged', plant, amount: 9, cause: 'strike', crit: false, matchup: 'even' });
  const events = [{ type: 'turn', plant: 2 }, { type: 'skill', plant: 2, name: 'Dozen Red' }, hit(0), hit(1)];
  expect(narrate(fighters, events)).toEqual(['🔴 Wild Rose used **Dozen Red**. Daisy and Rose took **9**.']);
});

it('narration folds repeats', () => {
  const blessings = ['bell-jar', 'bell-jar', 'tailwind', 'tailwind'];
  const { battle, events } = startBattle(
    { team: LONG_NAMES, enemies: [grown('magnolia')], cunning: 0, blessings },
    Rng.seeded(1),
  );
  expect(narrate(battle.fighters, events)[0]).toBe('✨ Your team got Ward and Speed Up.');
});

it('a fight that the release saved with a sleeping plant plays on, by the rule of two hits', () => {
  const opening = startBattle({ team: [grown('zinnia')], enemies: [grown('magnolia')], cunning: 0 }, Rng.seeded(1));
  opening.battle.fighters[1].effects = [{ id: 'sleep', turns: 1, count: 2 }];
  const state = loadFight({
    venue: { kind: 'tower', stage: 1 },
    battle: opening.battle,
    story: ['Earlier'],
    untold: 0,
    isOver: false,
  });
  expect(state.battle.fighters[1].effects).toEqual([{ id: 'sleep', count: 2 }]);
  expect(boardPage({ id: 'fight', prompt: 0, state }).body.flat()).toContain('> Earlier');
  expect(update(state.battle, 'auto', state.strategy).battle.outcome).toMatch(/won|lost/);
});
