import { expect, it } from 'vitest';
import { GAMES, Player } from '../../harness/player.ts';
import { findDoubled, findLost, findStuck, liveRevisions } from '../../scripts/fault-run/audit.ts';
import { Witness } from '../../scripts/fault-run/witness.ts';
import { Rng } from '../../src/engines/rng.ts';
import { stage } from '../support/stage.ts';

it("passes honest play of every game in the fault run's audit, and fails each planted fault", async () => {
  const { discord, db } = await stage();
  const witness = new Witness();
  const players = GAMES.map(
    (game, seed) => new Player(game, discord.member(game, discord.server.addChannel(game)), Rng.seeded(seed)),
  );
  for (let step = 0; step < 12; step++) await Promise.all(players.map((player) => witness.watch(player)));
  expect(new Set(witness.acknowledged.map(({ userId }) => userId)).size).toBe(GAMES.length);
  expect([await findLost(db, witness), await findDoubled(db)]).toEqual([[], []]);

  const before = await liveRevisions(db);
  expect(await findStuck(db, before)).toEqual([...before.keys()]);

  const [{ matchId, prompt }] = witness.acknowledged;
  await db.matchLog.updateMany({ where: { matchId, prompt }, data: { prompt: prompt + 1 } });
  await db.gardenHolding.updateMany({ where: { item: 'general' }, data: { count: { increment: 1 } } });
  expect(await findLost(db, witness)).toContainEqual(expect.stringContaining(`prompt ${prompt} of ${matchId}`));
  expect(await findDoubled(db)).toEqual([
    expect.stringContaining('answered twice'),
    expect.stringContaining('does not add up'),
  ]);
});
