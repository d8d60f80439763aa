import { expect, it } from 'vitest';
import { battleComputer, chooseLead, takeTurn } from '../../../../harness/games/classic.ts';
import { MINUTE, stage } from '../../../support/stage.ts';

/** A stage on which Ash has just won a first battle. */
async function afterOneWin() {
  const world = await stage();
  const { ash, db } = world;
  const live = () => db.match.findFirstOrThrow({ where: { endedAt: null } });

  /** Alters the live battle, then plays it out. */
  const rig = async (board, alter) => {
    const { id, snapshot } = await live();
    alter(snapshot.battle);
    await db.match.update({ where: { id }, data: { snapshot } });
    while (!board.labels.includes('Rematch')) await takeTurn(ash, board);
    return board;
  };
  const leaveOneHp = ({ hand, activeSlot }) => hand.forEach((each, slot) => (each.hp = Number(slot === activeSlot)));
  const win = (board) => rig(board, ({ users }) => leaveOneHp(users[1]));
  const lose = (board) => rig(board, ({ users }) => leaveOneHp(users[0]));

  /** Presses the button, and takes the rival's battle to its first turn. */
  const next = async (from, label = 'Next rival') => {
    const { message: board } = await ash.click(from, label);
    await ash.select(board, ['Bulbasaur', 'Squirtle', 'Psyduck']);
    await chooseLead(ash, board, 'Bulbasaur');
    return board;
  };
  const streak = () => db.streak.findUniqueOrThrow({ where: { userId: ash.id } });
  return { ...world, live, rig, win, lose, next, streak, first: await win(await battleComputer(ash)) };
}

it('goes from rival to rival until a loss, and keeps the best', async () => {
  const { ash, first, next, win, lose, streak } = await afterOneWin();
  expect(first.labels).toEqual(['Next rival', 'Rematch', 'Replay']);
  const second = await win(await next(first));
  expect(second.text).toMatch(/Ash vs Pip \(rival 1\)[^]*2 in a row\*\*, a new best. Marlow is next/);
  const third = await lose(await next(second));
  expect(third.text).toMatch(/Marlow wins![^]*the streak ends at \*\*2 wins/);
  expect(third.labels).toEqual(['Rematch', 'Replay']);
  for (const old of [first, second]) expect((await ash.click(old, 'Next rival')).text).toContain('streak is over');

  await win(await battleComputer(ash));
  expect(await streak()).toMatchObject({ wins: 1, best: 2 });
  expect((await ash.command('profile show')).text).toContain('Best streak: **2 wins**');
  expect((await ash.command('leaderboard', { board: 'streak' })).text).toContain('Ash · 2 wins');
});

it.each([
  ['forfeit', ({ ash }) => ash.command('battle forfeit')],
  ['timeout', ({ pass }) => pass(10 * MINUTE)],
])('ends with a %s', async (_, end) => {
  const world = await afterOneWin();
  await takeTurn(world.ash, await world.next(world.first));
  await end(world);
  expect(await world.streak()).toMatchObject({ wins: 0, best: 1, matchId: null });
});

it('waits for a member who walks away, and is found again by command', async () => {
  const { ash, misty, first, restart } = await afterOneWin();
  await restart({ downMs: 24 * 60 * MINUTE });
  expect((await misty.click(first, 'Next rival')).text).toContain("another member's streak");
  expect((await misty.command('battle streak')).message.labels).toEqual(['Start a battle']);
  const { message: card } = await ash.command('battle streak');
  const { text, isPrivate } = await ash.click(card, 'Next rival');
  expect([text, isPrivate]).toEqual([expect.stringContaining('**Pip** got a first'), false]);
});

it('is neither padded nor ended by other battles, and an old button does not rewind it', async () => {
  const { ash, first, next, win, lose, streak } = await afterOneWin();
  await win(await next(first));
  await win(await next(first, 'Rematch'));
  await lose(await next(first, 'Rematch'));
  expect(await streak()).toMatchObject({ wins: 2, best: 2 });
  expect((await ash.click(first, 'Next rival')).text).toContain('Marlow (rival 2)');
});

it('opens one battle for a doubled click and a click in another channel', async () => {
  const { ash, first, discord, db, live, streak } = await afterOneWin();
  const away = ash.in(discord.server.addChannel('away'));
  const { message: card } = await away.command('battle streak');
  const press = (member, message) => member.click(message, 'Next rival');
  const answers = await Promise.all([press(ash, first), press(ash, first), press(away, card)]);
  expect(answers.filter(({ isPrivate }) => !isPrivate)).toHaveLength(1);
  expect(await db.match.count({ where: { endedAt: null } })).toBe(1);
  expect((await streak()).matchId).toBe((await live()).id);
  expect((await press(away, card)).text).toContain('already in [a battle with Pip]');
});

it('loses nothing to a busy channel', async () => {
  const { ash, misty, first, streak } = await afterOneWin();
  await misty.command('battle start');
  expect((await ash.click(first, 'Next rival')).text).toContain('Your streak is safe');
  expect(await streak()).toMatchObject({ wins: 1, matchId: null });
});

it('resumes a battle as it stood after a cancel or an admin, with its log', async () => {
  const { ash, bot, first, next, win, live, streak } = await afterOneWin();
  await next(first);
  const dealt = (await live()).snapshot;
  const { message: cancelled } = await ash.command('battle forfeit');
  expect(cancelled.text).toContain('the streak stays at **1 win**');
  const { message: board } = await ash.click(cancelled, 'Resume');
  expect((await live()).snapshot).toEqual(dealt);

  await takeTurn(ash, board);
  const { id, snapshot } = await live();
  await bot.host.matches.end(id, () => ({ reason: 'admin', winner: null }));
  const { message: resumed } = await ash.click(first, 'Next rival');
  expect((await live()).snapshot).toEqual(snapshot);
  await win(resumed);
  expect((await streak()).wins).toBe(2);
  expect((await ash.click(resumed, 'Replay')).text).toContain('Ash picked Bulbasaur');
});

it('plays the same rival afresh after a draw', async () => {
  const { ash, first, next, rig } = await afterOneWin();
  const drawn = await rig(await next(first), (battle) => (battle.turns = 499));
  expect(drawn.text).toMatch(/It's a draw![^]*stays at \*\*1 win/);
  expect((await ash.click(drawn, 'Resume')).text).toMatch(/Pip \(rival 1\)[^]*pick three/);
});
