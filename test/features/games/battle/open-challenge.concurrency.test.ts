import { expect, it } from 'vitest';
import { battleComputer } from '../../../../harness/games/classic.ts';
import { MINUTE, stage } from '../../../support/stage.ts';

const challengeAnyone = async (member, options) =>
  (await member.command('battle start', { open: true, ...options })).message;

async function seated(db, game) {
  const seats = await db.seat.findMany({ where: { match: { game } }, orderBy: { seat: 'asc' } });
  return seats.map(({ userId }) => userId);
}

it('seats one of two who accept at once, and tells the other', async () => {
  const { ash, misty, brock, db, settle } = await stage();
  const board = await challengeAnyone(ash);
  expect([board.pinged, board.labels]).toEqual([[], ['Accept', 'Withdraw']]);
  const rivals = [misty, brock];
  const outcomes = await Promise.all(rivals.map((member) => member.click(board, 'Accept')));
  await settle();

  const winner = rivals[outcomes.findIndex(({ isPrivate }) => !isPrivate)];
  expect(outcomes.filter(({ isPrivate }) => isPrivate)).toMatchObject([
    { text: expect.stringContaining(`**${winner.name}** accepted first`) },
  ]);
  expect(await seated(db, 'classic')).toEqual([ash.id, winner.id]);
  expect(board.text).toContain(`Ash vs ${winner.name}`);
  expect((await db.match.findFirst()).turnMs).toBe(3 * MINUTE);
});

it('does the same when both are choosing a team', async () => {
  const { ash, misty, brock, db } = await stage();
  const board = await challengeAnyone(ash, { format: 'ou' });
  const rivals = [misty, brock];
  const questions = await Promise.all(rivals.map((member) => member.click(board, 'Accept')));
  const outcomes = await Promise.all(
    rivals.map((member, index) => member.select(questions[index].message, [/Rockfall/])),
  );
  const loser = outcomes.findIndex(({ text }) => text.includes('accepted first'));
  expect(await seated(db, 'gen1')).toEqual([ash.id, rivals[1 - loser].id]);
  expect(outcomes[1 - loser].message.labels).toContain('Switch');
});

it('does the same when both take it to a thread', async () => {
  const { ash, misty, brock, discord, db, settle } = await stage();
  const challenge = await challengeAnyone(ash, { mode: 'gen1' });
  await battleComputer(discord.member('Erika'));
  const rivals = [misty, brock];
  const offers = await Promise.all(rivals.map((member) => member.click(challenge, 'Accept')));
  const outcomes = await Promise.all(
    rivals.map((member, index) => member.click(offers[index].message, 'Play in a new thread')),
  );
  await settle();

  const won = outcomes.findIndex(({ text }) => text.includes('Your battle is ready'));
  expect(outcomes[1 - won].text).toMatch(/accepted first|no longer open/);
  expect([await seated(db, 'gen1'), discord.counts.createThread]).toEqual([[ash.id, rivals[won].id], 1]);
  expect(challenge.text).toContain(`**${rivals[won].name}** accepted the challenge`);
});

it('is withdrawn only by its sender, who can neither accept nor repeat it, and can ask again', async () => {
  const { ash, misty, pass } = await stage();
  const challenge = await challengeAnyone(ash);
  expect((await ash.click(challenge, 'Accept')).text).toContain('your own challenge');
  expect((await challengeAnyone(ash)).text).toContain('is still open');
  expect((await misty.click(challenge, 'Withdraw')).isPrivate).toBe(true);
  expect((await ash.click(challenge, 'Withdraw')).text).toBe('**Ash** withdrew the challenge to anyone.');

  const { message: again } = await ash.click(challenge, 'Ask again');
  const open = again.copy();
  expect(open.text).toContain('challenges anyone');
  await pass(5 * MINUTE);
  expect((await misty.click(open, 'Accept')).text).toContain('no longer open');
});
