import { expect, test } from 'vitest';
import { open } from '../../harness/games/journey.ts';
import { ButtonHands } from '../../harness/journey/button-hands.ts';
import { inChapter, playUntil } from '../../harness/journey/play-through.ts';
import { ThinkingPlayer } from '../../harness/journey/players.ts';
import { TALLEST_TURN, usualHeight } from '../../harness/viewer.ts';
import { Rng } from '../../src/engines/rng.ts';
import { parseCustomId } from '../../src/host/custom-id.ts';
import { onTheRoad } from '../features/games/journey/start.ts';
import { viewedStage } from './viewer.ts';

/** Routes that only show something. */
const FREE = [
  'map',
  'party',
  'bag',
  'dex',
  'shop',
  'rumours',
  'pc',
  'bench',
  'heal',
  'more',
  'fight',
  'starter',
  'journeys',
];

const routeOf = ({ customId }) => parseCustomId(customId).route;

test('the first chapter fits a phone, and no row wraps', async () => {
  const { ash, db, viewer } = await viewedStage();
  const hands = new ButtonHands(db, ash);
  const layouts = [];
  hands.onScreen = async (screen) => layouts.push(await viewer.measure(screen));
  await hands.open('Squirtle');
  while (hands.clicks < 60) await hands.pressBlue();
  expect(layouts.length).toBeGreaterThan(40);
  expect(layouts.flatMap(({ wrapped }) => wrapped)).toEqual([]);
  expect(usualHeight(layouts)).toBeLessThanOrEqual(TALLEST_TURN);
});

/** Presses each button, and checks that only a free button, a menu or the same action is left under it. */
function tapper({ ash, viewer }, screen) {
  return async (...labels) => {
    for (const label of labels) {
      const [pressed] = screen.buttons.filter((each) =>
        typeof label === 'string' ? each.label === label : label.test(each.label),
      );
      const action = ({ route, argument }) => `${route}.${argument}`;
      const { under } = await viewer.tap(ash, screen, label);
      const isSame = ({ customId }) => action(parseCustomId(customId)) === action(parseCustomId(pressed.custom_id));
      expect(
        under.filter((control) => !control.isMenu && !FREE.includes(routeOf(control)) && !isSame(control)),
        `under ${label}`,
      ).toEqual([]);
      const { height, wrapped } = await viewer.measure(screen);
      expect(wrapped, `after ${label}`).toEqual([]);
      if (label !== 'More') expect(height, `after ${label}`).toBeLessThanOrEqual(TALLEST_TURN);
    }
  };
}

test('a second tap is harmless from the first screen to the first catch', async () => {
  const world = await viewedStage();
  const screen = await open(world.ash);
  const tap = tapper(world, screen);
  await tap('Charmander', 'Set out', 'Scratch', 'More', '‹ Back', 'Auto', 'Map', 'Explore', 'Explore');
  while (!screen.text.includes('is caught')) await tap(screen.labels.includes('Explore') ? 'Explore' : /^Ball/);
  await tap('Explore', 'Auto', '‹ Back', 'Run');
  expect(screen.text).toContain('You slipped away');
});

test('a second tap is harmless in town, and with a full party at a gym', async () => {
  const party = 'Charmeleon 36, Poliwhirl 29, Kadabra 29, Butterfree 29, Sandslash 29, Weepinbell 29';
  const world = await onTheRoad(await viewedStage(), {
    party,
    badges: 3,
    trainerWins: 3,
    choices: { 3: 0 },
    bag: { money: 9000 },
  });
  const { ash, screen, hands, viewer } = world;
  const tap = tapper(world, screen);
  await tap('Shop');
  await ash.select(screen, [/^Potion/], { menu: /Balls/ });
  await tap('Buy 1', 'Buy 5', 'Bag', 'Dex', 'Party', 'Best moves', 'Evolve', 'Evolve', 'Map', /Rumours/);
  await ash.select(screen, ['HM Flash']);
  await tap('Take', 'Map');
  await ash.select(screen, ['Erika']);
  await tap('Fight', 'Switch');

  await hands.open();
  const layouts = [];
  hands.onScreen = async (shown) => layouts.push(await viewer.measure(shown));
  await playUntil(hands, new ThinkingPlayer(Rng.seeded(1)), inChapter(4), 100);
  expect(hands.screen.text).toContain('Rainbow Badge');
  expect(usualHeight(layouts)).toBeLessThanOrEqual(TALLEST_TURN);
});
