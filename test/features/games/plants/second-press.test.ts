import { expect, it } from 'vitest';
import { HOUR } from '../../../../harness/clock.ts';
import { endow, FULL_BLOOM, open } from '../../../../harness/games/plants.ts';
import { pickWeighted, Rng } from '../../../../src/engines/rng.ts';
import { parseCustomId } from '../../../../src/host/custom-id.ts';
import { bareStage } from './bare-stage.ts';

const PAGES =
  /^(menu|seeds|roster|battle|tower|collection|soil|plant|details|blessings|lineups|name-lineup|board|inspect|log|more)$/;

/** What a button does, with a turn's three skills counted as one action. */
function actionOf({ custom_id: id }) {
  const { route, argument } = parseCustomId(id);
  if (route === 'aim' || argument.startsWith('skill-')) return 'skill';
  return PAGES.test(route) ? 'page' : route === 'play' ? argument : route;
}

const rowsFromTheFoot = (message) => message.state.components.map(({ components }) => components).toReversed();
const isButton = ({ options }) => !options;

it('whatever is pressed, its row then holds the same actions in the same places, a menu, or only ways to other pages', async () => {
  const world = await bareStage();
  const { ash, clock } = world;
  const lineups = [{ name: 'A', team: ['rose', 'lily', 'orchid'], strategy: 'attack' }];
  const items = { general: 9, tower: 3, water: 20, fertilizer: 60, 'plant:rose': 6, 'plant:camellia': 6 };
  await endow(world, ash, { plants: FULL_BLOOM.plants, growth: { level: 10, stage: 2 }, items, lineups });
  const screen = await open(ash, 'menu');
  const rng = Rng.seeded(4);
  const presses = new Map();

  for (let step = 0; step < 400; step++) {
    clock.time += HOUR;
    const before = rowsFromTheFoot(screen);
    const controls = before.flat().filter(({ disabled, label }) => !disabled && !/^(Share|Save)/.test(label));
    const nameOf = (control) => `${parseCustomId(control.custom_id).route} ${actionOf(control)}`;
    const control = pickWeighted(rng, controls, (each) =>
      Math.ceil(1000 / (1 + (presses.get(nameOf(each)) ?? 0)) ** 2),
    );
    presses.set(nameOf(control), (presses.get(nameOf(control)) ?? 0) + 1);
    if (!isButton(control)) {
      await ash.select(screen, [control.options[0].value], { menu: control.custom_id });
      continue;
    }
    await ash.click(screen, control.custom_id);

    const height = before.findIndex((row) => row.includes(control));
    const now = (rowsFromTheFoot(screen)[height] ?? []).filter(isButton);
    const isFree = now.every((button) => actionOf(button) === 'page');
    const isSame = before[height].every((button, place) => !now[place] || actionOf(now[place]) === actionOf(button));
    expect(isFree || isSame, `${control.label}, then ${now.map(({ label }) => label).join(' | ')}`).toBe(true);
    expect(screen.embeds).toHaveLength(1);
  }
  expect([...presses.keys()].join()).toMatch(
    /^(?=.*auto)(?=.*round)(?=.*give-up)(?=.*bless bless)(?=.*evolve)(?=.*redeem)/,
  );
}, 120_000);

it.each([
  ['roster', { plant: 'rose' }, 'Water', 'grew to **level 11**'],
  ['roster', { plant: 'rose' }, 'Evolve', 'evolved to **stage 2**'],
  ['seeds', {}, /^Redeem/, 'for 10 water'],
  ['soil', {}, 'Buy a plot', 'Plot 2 is dug'],
])('a doubled click keeps its receipt: %s, %o, %s', async (place, options, label, receipt) => {
  const world = await bareStage();
  const items = { water: 5, tower: 2, fertilizer: 50, 'plant:rose': 5 };
  await endow(world, world.ash, { plants: FULL_BLOOM.plants, growth: { level: 10 }, items });
  const screen = await open(world.ash, place, options);
  const old = screen.copy();
  await world.ash.click(screen, label);
  const first = screen.text;
  await world.ash.click(old, label);
  expect(first).toContain(receipt);
  expect(screen.text).toBe(first);
});
