import { DAY } from '../../../../harness/clock.ts';
import { dealNext } from '../../../../harness/games/daily.ts';
import { stage } from '../../../support/stage.ts';

/** A stage at noon, whose daily battles are dealt with no simulation. */
export async function dailyStage(teams) {
  const world = await stage();
  const { db, discord, clock } = world;
  const deal = () => dealNext(db, discord.server.id, teams);
  await deal();
  return Object.assign(world, {
    /** Moves the clock as if the bot had been running, and sweeps once. */
    skip: async (ms = DAY) => {
      await deal();
      clock.time += ms;
      await db.heartbeat.updateMany({ data: { beatAt: new Date(clock.time) } });
      await world.restart();
    },
  });
}
