import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { battleComputer, begunBattle, takeTurn } from '../../../../harness/games/classic.ts';
import { open } from '../../../../harness/games/plants.ts';
import { enterZone } from '../../../../harness/games/safari.ts';
import { features } from '../../../../src/features/index.ts';
import { eraseMember } from '../../../../src/features/member/profile/delete.ts';
import { createHost } from '../../../../src/host/host.ts';
import { showScreen } from '../../../../src/host/reply.ts';
import { onServer } from '../../../support/database.ts';
import { modelBattle, pointsOf } from '../../../support/ladder.ts';
import { columnsMatching, deleteData, newPlayer, tracesOf } from '../../../support/personal-data.ts';
import { stage } from '../../../support/stage.ts';

/** Long enough for an erasure that did not wait to finish. */
const HEAD_START_MS = 300;

function pause() {
  const signals = {};
  const reached = new Promise((resolve) => (signals.reach = resolve));
  const released = new Promise((resolve) => (signals.release = resolve));
  return { reached, release: signals.release, wait: () => (signals.reach(), released) };
}

it("waits for a click of the member's that has read their data and is about to write it back", async () => {
  const midway = pause();
  const rewrite = async ({ member }, { db }) => {
    const create = await db.trainer.findUnique({ where: { userId: member.id } });
    await midway.wait();
    await db.trainer.upsert({ where: { userId: member.id }, create, update: {} });
    return showScreen('private', { content: 'Saved' });
  };
  const slow = { name: 'slow', routes: { save: { answers: 'private', run: rewrite } } };
  const world = await stage({ features: [...features, slow] });
  const board = await battleComputer(world.ash, { name: 'Red' });
  const { message: question } = await world.ash.command('profile delete');

  const click = world.ash.forge(board, '1:slow::0:save');
  await midway.reached;
  const deleting = world.ash.click(question, 'Delete everything');
  await sleep(HEAD_START_MS);
  midway.release();
  await Promise.all([click, deleting]);
  expect(await columnsMatching(world.db, world.ash.id)).toEqual([]);
});

it.runIf(onServer)('ends and erases a match that another process is just then creating', async () => {
  const world = await stage();
  const { game, state, seats, guildId, channelId } = await modelBattle(world);
  const player = newPlayer(world);
  const midway = pause();
  const creating = createHost(world.bot.host).matches.create({
    game,
    state,
    place: { guildId, channelId },
    liveKey: `racing:${player.id}`,
    seats: seats.with(0, { ...seats[0], userId: player.id, name: player.name }),
    write: midway.wait,
  });
  await midway.reached;
  const erasing = eraseMember(world.bot.host, player.id);
  await sleep(HEAD_START_MS);
  midway.release();
  await Promise.all([creating, erasing]);
  expect(await columnsMatching(world.db, tracesOf(player))).toEqual([]);
});

it('leaves nothing when moves in every game, and a doubled confirmation, arrive together', async () => {
  const world = await stage();
  const player = newPlayer(world);
  const board = await battleComputer(player);
  const visit = await enterZone(player, { name: player.name });
  const fight = await open(player, 'battle');
  await player.click(fight, 'Fight');
  const { message: question } = await player.command('profile delete');
  await Promise.all([
    takeTurn(player, board),
    player.click(fight, /^(Auto|Continue)$/),
    player.clickMany(question, 'Delete everything', 2),
    player.click(visit, visit.labels[0]),
  ]);
  await world.settle();
  expect(await columnsMatching(world.db, tracesOf(player))).toEqual([]);
});

it('erases both players of one battle at once, from two processes', async () => {
  const world = await stage();
  const { ash, misty, bot, db } = world;
  await begunBattle(ash, misty);
  await Promise.all([ash, misty].map(({ id }) => eraseMember(createHost(bot.host), id)));
  expect(await columnsMatching(db, `${ash.id}|${misty.id}`)).toEqual([]);
  expect(await pointsOf(world, ash)).toBeUndefined();
});

it('is not undone by an opponent who was accepting their challenge in a new thread', async () => {
  const world = await stage();
  const { misty, brock, discord, db } = world;
  const player = newPlayer(world);
  const { message: challenge } = await player.command('battle start', { opponent: misty });
  await brock.command('battle start');
  const { message: offer } = await misty.click(challenge, 'Accept');
  const thread = discord.hold('createThread', 'before');
  const accepting = misty.click(offer, /new thread/);
  await thread.reached;
  await deleteData(player);
  thread.release();
  await accepting;
  expect(await columnsMatching(db, tracesOf(player))).toEqual([]);
});
