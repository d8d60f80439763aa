import { expect, test } from 'vitest';
import { SIZES } from '../../harness/browser.ts';
import { battleComputer, beatComputer, whoseTurn } from '../../harness/games/classic.ts';
import { canChoose, choiceButtons, chooseFirst, importTeam, openPanel, switchTo } from '../../harness/games/gen1.ts';
import { TALLEST_TURN, usualHeight } from '../../harness/viewer.ts';
import { pick, Rng } from '../../src/engines/rng.ts';
import { parseCustomId } from '../../src/host/custom-id.ts';
import { viewedStage } from './viewer.ts';

/** Routes that only show something, in private or in place. */
const FREE = [
  'bench',
  'stats',
  'log',
  'log-page',
  'names',
  'panel',
  'refresh-panel',
  'reopen',
  'replay',
  'replay-turn',
];

/** What a control does: for a move of the game, its kind, such as `attack` or `switch`. */
function kindOf(customId) {
  const { route, argument } = parseCustomId(customId);
  return route === 'play' ? /^[a-z]+/.exec(argument)[0].replace('heal', 'attack') : route;
}

/** Presses buttons, and notes each screen's layout and each second tap that could do harm. */
async function watchedStage(seed) {
  const world = await viewedStage({ seed });
  const { viewer } = world;
  const rng = Rng.seeded(seed, 9);
  const harmful = [];
  const seen = [];

  /** `alsoFree` are kinds that this member would only be refused. */
  const press = async (member, message, wanted, alsoFree = []) => {
    const id = message.buttons.find(({ label }) => label === wanted)?.custom_id ?? wanted;
    const { outcome, under } = await viewer.tap(member, message, id);
    const allowed = [...FREE, ...alsoFree, kindOf(id)];
    for (const { customId, isMenu, label } of under)
      if (!isMenu && !allowed.includes(kindOf(customId))) harmful.push(`${kindOf(id)}, then ${label}`);
    if (outcome.message) seen.push(await viewer.measure(outcome.message));
    return outcome.message;
  };

  /** A random choice, and now and then a switch. */
  const choose = async (member, message) => {
    if (message.labels.includes('Switch') && rng.below(8) === 0) await press(member, message, 'Switch');
    if (message.selects.length > 0) return chooseFirst(member, message);
    const ids = choiceButtons(message).map(({ custom_id: id }) => id);
    return press(member, message, ids.find((id) => kindOf(id) === 'switch') ?? pick(rng, ids));
  };

  const expectSound = (...turnsOfEachScreen) => {
    expect.soft(harmful).toEqual([]);
    expect.soft([...seen, ...turnsOfEachScreen.flat()].flatMap(({ wrapped }) => wrapped)).toEqual([]);
    for (const turns of turnsOfEachScreen) {
      expect.soft(turns.length).toBeGreaterThanOrEqual(20);
      expect.soft(usualHeight(turns)).toBeLessThanOrEqual(TALLEST_TURN);
    }
  };
  return { ...world, rng, press, choose, expectSound };
}

const isOver = (board) => board.labels.includes('Rematch');

test('classic battles against the computer fit a phone, and forgive a second tap', async () => {
  const { ash, viewer, press, choose, expectSound } = await watchedStage(1);
  const turns = [];
  let board = await press(ash, (await ash.command('help')).message, 'Classic');
  for (let battle = 0; battle < 4; battle++) {
    await press(ash, board, 'Pick for me');
    await choose(ash, board);
    for (const label of ['More', 'Log']) await press(ash, board, label);
    while (!isOver(board)) {
      turns.push(await viewer.measure(board));
      await choose(ash, board);
    }
    await press(ash, await press(ash, board, 'Replay'), 'Next ›');
    board = await press(ash, board, 'Rematch');
  }
  await press(ash, board, 'Cancel');
  expectSound(turns);
});

test('so does a streak', async () => {
  const { ash, viewer, press, choose, expectSound } = await watchedStage(5);
  const won = await beatComputer(ash);
  expect((await viewer.measure(won)).wrapped).toEqual([]);
  const cancelled = await press(ash, await press(ash, won, 'Next rival'), 'Cancel');
  const board = await press(ash, cancelled, 'Resume');
  await press(ash, board, 'Pick for me');
  while (!isOver(board)) await choose(ash, board);
  expectSound();
});

test('so does a classic duel, from the challenge on', async () => {
  const { ash, misty, viewer, press, choose, expectSound } = await watchedStage(2);
  const turns = [];
  const challengersOwn = ['accept', 'decline'];
  let { message: board } = await ash.command('battle start', { opponent: misty });
  board = await press(ash, await press(misty, board, 'Decline'), 'Ask again', challengersOwn);
  board = await press(ash, await press(ash, board, 'Withdraw'), 'Ask again', challengersOwn);
  for (let battle = 0; battle < 2; battle++) {
    await press(misty, board, 'Accept');
    for (let picks = 0; picks < 6; picks++) {
      turns.push(await viewer.measure(board));
      await press(whoseTurn(board, [ash, misty]), board, choiceButtons(board).at(-1).custom_id);
    }
    for (const member of [ash, misty]) await press(member, board, choiceButtons(board)[0].custom_id);
    while (!isOver(board)) {
      turns.push(await viewer.measure(board));
      await choose(whoseTurn(board, [ash, misty]), board);
    }
    board = await press(ash, board, 'Rematch', challengersOwn);
  }
  expectSound(turns);
});

test('so do Gen 1 battles against the computer', async () => {
  const { ash, viewer, press, choose, expectSound } = await watchedStage(3);
  const turns = [];
  let board = await press(ash, (await ash.command('help')).message, 'Gen 1');
  while (turns.length < 60) {
    for (const label of ['More', 'Log']) await press(ash, board, label);
    while (!isOver(board)) {
      turns.push(await viewer.measure(board));
      await choose(ash, board);
    }
    board = await press(ash, board, 'Rematch');
  }
  expectSound(turns);
});

test('so do the board and both panels of a Gen 1 duel, six against six', async () => {
  const { ash, misty, viewer, press, choose, expectSound } = await watchedStage(4);
  const members = [ash, misty];
  const [boardTurns, panelTurns] = [[], []];
  const { message: board } = await ash.command('battle start', { opponent: misty, size: 6 });
  await press(misty, board, 'Accept');
  const panels = [await press(ash, board, 'Open my moves'), await press(misty, board, 'Open my moves')];
  while (!isOver(board)) {
    boardTurns.push(await viewer.measure(board));
    for (const seat of [0, 1].filter((each) => canChoose(panels[each]))) {
      panelTurns.push(await viewer.measure(panels[seat]));
      await choose(members[seat], panels[seat]);
      if (boardTurns.length > 5 || !panels[seat].labels.includes('Change')) continue;
      await press(members[seat], panels[seat], 'Change');
      await press(members[seat], panels[seat], panels[seat].labels[0]);
    }
  }
  await press(ash, panels[0], 'Rematch', ['accept', 'decline']);
  expectSound(boardTurns, panelTurns);
});

test.each(SIZES)('on a %s, a second tap after a switch or a winning move does nothing', async (size) => {
  const { ash, misty, viewer, db } = await viewedStage();
  const classic = await battleComputer(ash);
  await ash.click(classic, 'Switch');
  expect((await viewer.pressTwice(ash, classic, 'Psyduck', size)).hit).toBeUndefined();
  expect(classic.text).toContain('Psyduck went out');
  await ash.command('battle forfeit');

  await importTeam(ash, 'Strong', 'Mewtwo\n- Swift');
  await importTeam(misty, 'Weak', 'Magikarp\nLevel: 5\n- Splash');
  const { message: board } = await ash.command('battle start', { team: 'Strong', opponent: misty });
  const { first, second } = await viewer.pressTwice(misty, board, 'Accept', size);
  expect(second).toBeUndefined();
  await misty.select(first.message, ['Weak']);
  await misty.click(first.message, 'Splash');
  await viewer.measure(board);
  const panel = await openPanel(ash, board);
  expect((await viewer.pressTwice(ash, panel, 'Swift', size)).hit).toBeUndefined();
  expect(panel.text).toContain('Ash wins!');
  expect(await db.match.count({ where: { endedAt: null } })).toBe(0);
});

test('the widest rows of leads and moves, and the front page of /help, fit a phone', async () => {
  const { ash, viewer } = await viewedStage();
  const help = await viewer.measure((await ash.command('help')).message);
  expect(help.height).toBeLessThanOrEqual(TALLEST_TURN);
  const wrapped = [...help.wrapped];
  for (const hand of [
    ['Charmander', 'Bulbasaur', 'Ninetales'],
    ['Charmander', 'Bulbasaur', 'Oddish'],
    ['Charmander', 'Ninetales', 'Ponyta'],
    ['Charmander', 'Psyduck', 'Poliwag'],
    ['Bulbasaur', 'Ninetales', 'Psyduck'],
  ]) {
    const { message: board } = await ash.command('battle start');
    await ash.select(board, hand);
    wrapped.push(...(await viewer.measure(board)).wrapped);
    await ash.command('battle forfeit');
  }
  await importTeam(
    ash,
    'Wide',
    'Mewtwo\n- Thunder Wave\n- Thunderbolt\n- Double-Edge\n- Bubble Beam\nMew\n- Thunder Wave\n- Swords Dance\n- Double-Edge\n- Self-Destruct\nKangaskhan\n- Bite',
  );
  const { message: board } = await ash.command('battle start', { team: 'Wide', difficulty: 'easy' });
  const panel = await openPanel(ash, board);
  wrapped.push(...(await viewer.measure(panel)).wrapped);
  await switchTo(ash, panel, /^Mew$/);
  wrapped.push(...(await viewer.measure(panel)).wrapped);
  expect(wrapped).toEqual([]);
});
