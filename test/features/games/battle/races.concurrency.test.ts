import { expect, it } from 'vitest';
import { battleComputer, battleMember, takeTurn, whoseTurn } from '../../../../harness/games/classic.ts';
import { features } from '../../../../src/features/index.ts';
import { createHost } from '../../../../src/host/host.ts';
import { forfeitBy } from '../../../../src/host/match/match.ts';
import { takeAction } from '../../../../src/host/play.ts';
import { Refusal } from '../../../../src/host/refusal.ts';
import { MINUTE, stage } from '../../../support/stage.ts';

/** Hosts that share the database and nothing else, as separate processes do. */
const otherProcesses = ({ bot }, count) => Array.from({ length: count }, () => createHost(bot.host));

it('makes one move of 50 simultaneous clicks, and answers each once', async () => {
  const { ash, discord, db } = await stage();
  const board = await battleComputer(ash);
  const outcomes = await ash.clickMany(board, 'Mega Drain', 50);

  expect(await db.matchLog.count({ where: { action: 'attack.1' } })).toBe(1);
  expect(board.text.match(/Ash is attacking/g)).toHaveLength(1);
  expect(outcomes.filter(({ kind, isPrivate }) => kind !== 'update' && !isPrivate)).toEqual([]);
  expect(discord.refused).toEqual([]);
});

it('makes one move when separate processes race for the same prompt', async () => {
  const world = await stage();
  await battleComputer(world.ash);
  const { id, prompt } = await world.db.match.findFirstOrThrow();
  const results = await Promise.all(
    otherProcesses(world, 8).map((host) =>
      host.matches.change(id, (match) =>
        match.prompt === prompt ? takeAction(host, match, 0, 'attack.1') : new Refusal('stale'),
      ),
    ),
  );
  expect(results.filter((result) => !(result instanceof Refusal))).toHaveLength(1);
  expect(await world.db.matchLog.count({ where: { action: 'attack.1' } })).toBe(1);
});

it('gives a channel to one of several racing starts', async () => {
  const { ash, misty, brock, db } = await stage();
  const outcomes = await Promise.all([ash, misty, brock, ash].map((member) => member.command('battle start')));
  expect(outcomes.filter(({ isPrivate }) => !isPrivate)).toHaveLength(1);
  expect(outcomes.filter(({ text }) => /already/.test(text))).toHaveLength(3);
  expect([await db.match.count(), await db.seat.count()]).toEqual([1, 2]);
});

it('gives a channel to one of two challenges accepted at once', async () => {
  const { ash, misty, brock, db } = await stage();
  const first = await ash.command('battle start', { opponent: misty });
  const second = await ash.command('battle start', { opponent: brock });
  const outcomes = await Promise.all([misty.click(first.message, 'Accept'), brock.click(second.message, 'Accept')]);
  expect(outcomes.filter(({ isPrivate }) => isPrivate)).toHaveLength(1);
  expect(await db.match.count({ where: { game: 'classic' } })).toBe(1);
});

it('ends a battle once when a move, a timeout and forfeits meet', async () => {
  const endings = [];
  const witness = { name: 'witness', onMatchEnd: async (_, match) => void endings.push(match.ending) };
  const world = await stage({ features: [...features, witness] });
  const members = [world.ash, world.misty];
  const board = await battleMember(...members);
  await takeTurn(whoseTurn(board, members), board);
  const { id } = await world.db.match.findFirstOrThrow();
  await world.pass(3 * MINUTE - 1);
  world.clock.time += 1;

  await Promise.all([
    world.settle(),
    takeTurn(whoseTurn(board, members), board).catch(() => {}),
    ...members.map((member) => member.command('battle forfeit')),
    ...otherProcesses(world, 4).map((host, index) => host.matches.end(id, (match) => forfeitBy(match, index % 2))),
  ]);
  expect(endings).toHaveLength(1);
  expect(await world.db.match.findFirstOrThrow()).toMatchObject({
    endReason: endings[0].reason,
    winner: endings[0].winner,
  });
});

it('never lets a slow old board overwrite a newer one', async () => {
  const { ash, discord, db, settle } = await stage();
  const board = await battleComputer(ash, {}, ['Squirtle', 'Psyduck', 'Bulbasaur']);
  const nextTurn = board.buttons.find(({ label }) => label === 'Bubble').custom_id.replace(':2:', ':3:');
  await ash.click(board, 'Switch');
  const slow = discord.hold('callback', 'before');
  const first = ash.click(board, 'Psyduck');
  await slow.reached;
  const second = ash.forge(board, nextTurn);
  await expect.poll(async () => (await db.match.findFirstOrThrow()).revision).toBe(4);
  slow.release();

  await Promise.all([first, second]);
  await settle();
  expect(board.text).toContain('Psyduck used Bubble');
});
