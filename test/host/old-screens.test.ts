import { expect, it } from 'vitest';
import { beginTry, dealNext } from '../../harness/games/daily.ts';
import { setOut } from '../../harness/games/journey.ts';
import { bareStage } from '../features/games/journey/start.ts';

const opened = async (member, command, options) => (await member.command(command, options)).message;
const firstMove = (screen) => screen.buttons.find(({ custom_id: id }) => id.endsWith('play.move-0')).custom_id;

/** Each gives two private messages that show the same turn. */
const GAMES = {
  'Journey fight': async ({ ash }) => [await setOut(ash), await opened(ash, 'journey menu')],
  async 'daily battle'({ ash, db, discord }) {
    await dealNext(db, discord.server.id);
    const [older, newer] = [await beginTry(ash), await opened(ash, 'daily')];
    await ash.click(newer, 'Resume');
    return [older, newer];
  },
  async 'Gen 1 duel'({ ash, misty }) {
    const board = await opened(ash, 'battle start', { mode: 'gen1', opponent: misty });
    await misty.click(board, 'Accept');
    const panelOf = async (member) => (await member.click(board, board.labels[0])).message;
    const hers = await panelOf(misty);
    await misty.click(hers, firstMove(hers));
    return [await panelOf(ash), await panelOf(ash)];
  },
};

it.each(Object.entries(GAMES))('an old screen of a %s says that its press did nothing', async (_, begin) => {
  const world = await bareStage();
  const { ash, db } = world;
  const [older, newer] = await begin(world);
  const pressed = newer.copy();
  await ash.click(newer, firstMove(newer));
  const moves = await db.matchLog.count();
  expect((await ash.click(older, firstMove(older))).text).toContain('so it did nothing');
  expect((await ash.click(pressed, firstMove(pressed))).text, 'a repeated press').not.toContain('did nothing');
  expect(await db.matchLog.count()).toBe(moves);
});
