import { begunBattle } from '../../harness/games/classic.ts';
import { forfeitBy } from '../../src/host/match/match.ts';

/** Starts a battle and returns it, so that {@link copyOf} can make more without the dozen clicks. */
export async function modelBattle(world) {
  await begunBattle(world.ash, world.misty);
  await world.settle();
  return world.bot.host.matches.load((await world.db.match.findFirstOrThrow({ where: { endedAt: null } })).id);
}

let copies = 0;

/** Another live battle at the same point, between the users with these ids. */
export function copyOf({ bot }, { game, state, seats, guildId, channelId }, userIds) {
  return bot.host.matches.create({
    game,
    state,
    place: { guildId, channelId },
    liveKey: `copy:${copies++}`,
    seats: userIds.map((userId, seat) => ({ ...seats[seat], userId })),
  });
}

/** Ends a copy of the battle, with the first user as its winner unless `winner` says otherwise. */
export async function decide(world, model, userIds, reason = 'played', winner = 0) {
  const { id } = await copyOf(world, model, userIds);
  world.clock.time += 1;
  return world.bot.host.matches.end(id, (match) => (reason === 'forfeit' ? forfeitBy(match, 1) : { reason, winner }));
}

export async function pointsOf({ db }, { id: userId }, mode = 'classic') {
  return (await db.rating.findFirst({ where: { userId, mode } }))?.points;
}
