import { expect, it } from 'vitest';
import { setOut } from '../../harness/games/journey.ts';
import { endow, FULL_BLOOM, open } from '../../harness/games/plants.ts';
import { features } from '../../src/features/index.ts';
import { reportMilestone } from '../../src/host/milestones.ts';
import { TOWER_WIN } from '../../src/libraries/milestones/index.ts';
import { travelling } from '../features/games/journey/start.ts';
import { stage } from '../support/stage.ts';

const scores = async (db, where) =>
  (await db.score.findMany({ where, orderBy: { board: 'asc' } })).map(({ board, score }) => [board, score]);

/** Ash is in a Tower fight that Auto wins, and another feature reads the wins. */
async function inTheTower(read) {
  const reader = { name: 'reader', milestoneReaders: [{ kind: TOWER_WIN, read }] };
  const world = await stage({ features: [...features, reader] });
  await endow(world, world.ash, FULL_BLOOM);
  const screen = await open(world.ash, 'tower');
  await world.ash.click(screen, 'Fight');
  return { ...world, screen };
}

it('a reader hears once of its own kind, with the server where the fight was finished', async () => {
  const heard = [];
  const { ash, discord, db, clock } = await inTheTower(async (_tx, milestone) => void heard.push(milestone));
  const other = discord.addServer();
  const moved = ash.in(other.channel);
  await moved.clickMany(await open(moved, 'tower'), 'Auto', 3);
  expect([await scores(db, { guildId: other.id }), await db.score.count()]).toEqual([[['tower', 1]], 1]);
  expect(await db.match.findMany()).toMatchObject([{ guildId: discord.server.id }]);

  await setOut(ash);
  expect(heard).toEqual([{ userId: ash.id, guildId: other.id, at: new Date(clock.time), bestStage: 1 }]);
});

it('a reader that fails undoes the move, with what the other readers saved', async () => {
  const { ash, screen, db, errors } = await inTheTower(() => Promise.reject(new Error('The reader failed.')));
  await ash.click(screen, 'Auto');
  expect(errors.splice(0)).toHaveLength(1);
  expect([await db.score.count(), await db.towerPrize.count()]).toEqual([0, 0]);
  expect(await db.match.findMany()).toMatchObject([{ endedAt: null }]);
});

it('a Journey fight that is finished on another server counts there', async () => {
  const { ash, screen, discord, db } = await travelling({ party: 'Mewtwo 21', badges: 1 });
  await ash.select(screen, ['challenge.trainer']);
  await ash.click(screen, 'Fight');
  const other = discord.addServer();
  const moved = ash.in(other.channel);
  await moved.click((await moved.command('journey menu')).message, 'Auto');
  expect(await scores(db, { guildId: other.id })).toEqual([
    ['journey-badges', 1],
    ['journey-pokedex', 2],
  ]);
  expect(await scores(db, { guildId: discord.server.id })).toEqual([['journey-pokedex', 2]]);
});

it('one that is reached on no server changes no leaderboard, and the next on a server catches up', async () => {
  const { ash, bot, db, discord } = await stage();
  const report = (guildId, bestStage) =>
    db.$transaction((tx) => reportMilestone(tx, { ...bot.host, guildId }, TOWER_WIN, { userId: ash.id, bestStage }));
  await report(null, 1);
  expect(await scores(db)).toEqual([]);
  await report(discord.server.id, 2);
  await report(null, 3);
  expect(await scores(db)).toEqual([['tower', 2]]);
  await report(discord.server.id, 4);
  expect(await scores(db)).toEqual([['tower', 4]]);
});
