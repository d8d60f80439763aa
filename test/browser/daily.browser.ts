import { expect, test } from 'vitest';
import { DAY } from '../../harness/clock.ts';
import { dealNext, isOver, openCard, playTry } from '../../harness/games/daily.ts';
import { choiceButtons } from '../../harness/games/gen1.ts';
import { TALLEST_TURN, usualHeight } from '../../harness/viewer.ts';
import { randomTeam } from '../../src/engines/gen1/index.ts';
import { pick, Rng } from '../../src/engines/rng.ts';
import { parseCustomId } from '../../src/host/custom-id.ts';
import { viewedStage } from './viewer.ts';

/** Routes that cost nothing. A try that has had no turn counts for nothing, so beginning one is among them. */
const FREE = ['open', 'today', 'teams', 'board', 'start', 'practice', 'fight', 'bench', 'more', 'line-ups', 'log'];

const routeOf = (customId) => parseCustomId(customId).route;

/** Presses a button, and checks that only a free button, a menu or another choice of the battle is left under it. */
function tapper({ ash, viewer }) {
  return async (screen, label) => {
    const { under, outcome } = await viewer.tap(ash, screen, label);
    const allowed = label.includes(':play.') ? [...FREE, 'play'] : FREE;
    const risky = under.filter(({ isMenu, customId }) => !isMenu && !allowed.includes(routeOf(customId)));
    expect(risky, `under ${label}`).toEqual([]);
    const layout = await viewer.measure(outcome.message);
    expect(layout.wrapped, `after ${label}`).toEqual([]);
    return { ...layout, under, message: outcome.message };
  };
}

test('a scored try and its practice fit a phone, and no second tap spends a turn or posts', async () => {
  const world = await viewedStage();
  const { ash, db, discord } = world;
  const [tap, rng] = [tapper(world), Rng.seeded(1)];
  await dealNext(db, discord.server.id, [randomTeam(rng, 3), randomTeam(rng, 3)]);
  const { message: screen } = await tap((await ash.command('help')).message, 'Daily');
  for (const label of ['Teams', 'Scores', 'Fight', 'More', 'Teams', '‹ Back', 'Log', '‹ Back', 'Switch'])
    await tap(screen, label);

  const turns = [];
  while (turns.length < 30) {
    while (!isOver(screen)) turns.push(await tap(screen, pick(rng, choiceButtons(screen)).custom_id));
    await tap(screen, 'Practice');
  }
  expect(usualHeight(turns)).toBeLessThanOrEqual(TALLEST_TURN);
});

test('so do the card and the board of a busy server, whose buttons keep their places', async () => {
  const world = await viewedStage();
  const { ash, db, discord, clock, viewer } = world;
  const tap = tapper(world);
  const others = Array.from({ length: 11 }, (_, index) => discord.member(`Trainer ${index}`));
  let result;
  for (const players of [others.slice(0, 1), others]) {
    clock.time += DAY;
    await dealNext(db, discord.server.id);
    for (const member of players) await playTry(member);
    clock.time++;
    result = await playTry(ash);
  }
  const { message: post } = await tap(result, 'Share');
  const pages = [await tap(result, 'Scores')];
  expect(pages[0].under).toEqual([]);
  for (const label of ['Next ›', 'Yesterday', 'Today', 'Teams']) pages.push(await tap(result, label));
  pages.push(await tap(post, "Play today's"), await tap((await ash.command('help')).message, 'Daily'));
  pages.push(await viewer.measure(await openCard(ash)));
  expect(Math.max(...pages.map(({ height }) => height))).toBeLessThanOrEqual(TALLEST_TURN);
});
