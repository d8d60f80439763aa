import { expect, test } from 'vitest';
import { SIZES } from '../../harness/browser.ts';
import { enterZone, lineUpThrow, savedVisit, standBy, stockPc } from '../../harness/games/safari.ts';
import { TALLEST_TURN, usualHeight } from '../../harness/viewer.ts';
import { viewedStage } from './viewer.ts';

/** Presses a button, and checks that a second tap could only repeat it, or open a menu. */
async function tap({ viewer, ash }, screen, label) {
  const { outcome, under } = await viewer.tap(ash, screen, label);
  const others = under.filter((control) => !control.isMenu && control.label !== label);
  expect
    .soft(
      others.map((control) => control.label),
      `under ${label}`,
    )
    .toEqual([]);
  return outcome.message;
}

test.each([
  ['with pictures', 1, []],
  ['in text alone', 1, ['AttachFiles']],
])('a visit %s fits a phone, and no second tap does harm', async (_, seed, denied) => {
  const world = await viewedStage({ seed });
  const { ash, viewer, discord } = world;
  for (const permission of denied) discord.channel.deny(permission);
  const screen = await enterZone(ash);
  const goals = ['nugget', 'east', 'carbos', 'north', 'west', 'secret-house'];
  const layouts = [];
  while (!screen.labels.includes('Visit again')) {
    layouts.push(await viewer.measure(screen));
    const label = ['Ball', 'Go on'].find((each) => screen.labels.includes(each));
    if (label || goals.length === 0) await tap(world, screen, label ?? 'Walk');
    else await ash.select(screen, [`head-${goals.shift()}`]);
  }
  console.log(`${layouts.length} turns: 19 in 20 within ${usualHeight(layouts)} px`);
  expect(layouts.length).toBeGreaterThan(30);
  expect(usualHeight(layouts)).toBeLessThanOrEqual(TALLEST_TURN);
  expect([...layouts, await viewer.measure(screen)].flatMap(({ wrapped }) => wrapped)).toEqual([]);
});

test('a second tap is harmless at the gate, with a rod, behind More and at each ending', async () => {
  const world = await viewedStage();
  const { ash } = world;
  const { message: screen } = await ash.command('safari start');
  for (const label of ['No thanks', '‹ Back', 'Pay ₽500', 'Ash', 'Old Rod', 'Run', 'More', '‹ Back', '→', 'More'])
    await tap(world, screen, label);
  const gate = await tap(world, await tap(world, screen, 'Leave the Zone'), 'Visit again');
  await tap(world, gate, 'Pay ₽500');

  const caught = await tap(world, await lineUpThrow(world, ash, 'catch'), 'Ball');
  for (const label of ['Share', 'Map']) await tap(world, caught, label);
  await tap(world, await tap(world, await lineUpThrow(world, ash, 'catch', { balls: 1 }), 'Ball'), "Bill's PC");
  for (const label of ['Super Rod', 'Walk', '→']) {
    await enterZone(ash);
    const summary = await tap(world, await standBy(world, ash, 'nugget', { steps: 0, x: 6, y: 18 }), label);
    expect(summary.text).toContain('last of your steps');
  }
});

test.each(SIZES)('two taps on a %s cast one rod, and leave a catch on show', async (size) => {
  const world = await viewedStage();
  const { ash, db, viewer } = world;
  await viewer.pressTwice(ash, await enterZone(ash), 'Old Rod', size);
  expect(await savedVisit(db)).toMatchObject({ steps: 499, balls: 30 });
  const screen = await lineUpThrow(world, ash, 'catch');
  await viewer.pressTwice(ash, screen, 'Ball', size);
  expect(await savedVisit(db)).toMatchObject({ steps: 499, balls: 29 });
  expect(screen.labels).toContain('Nickname');
});

test("Bill's PC fits a phone, and no second tap does harm", async () => {
  const world = await viewedStage();
  const { ash, db, viewer } = world;
  await stockPc(
    db,
    ash,
    Array.from({ length: 45 }, (_, index) => ({ species: 115, nickname: index % 2 ? 'Marguerite' : null })),
  );
  const { message: screen } = await ash.command('pc', { sort: 'dvs' });
  const layouts = [];
  const press = async (...labels) => {
    for (const label of labels) {
      layouts.push(await viewer.measure(screen));
      await tap(world, screen, label);
    }
  };
  const open = () => ash.select(screen, [/^21\./], { menu: /rename/ });
  await press('Next ›', 'Next ›');
  for (const labels of [
    ['Share', '‹ Back'],
    ['Release', 'Keep it'],
    ['Release', 'Release for good'],
  ]) {
    await open();
    await press(...labels);
  }
  await tap(world, await tap(world, screen, 'Safari species'), '‹ Back');
  console.log(`The PC: at most ${usualHeight(layouts)} px`);
  expect(usualHeight(layouts)).toBeLessThanOrEqual(TALLEST_TURN);
  expect(layouts.flatMap(({ wrapped }) => wrapped)).toEqual([]);
});
