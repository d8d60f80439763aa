import { giveUp, openCalls, signUp } from '../../../../harness/games/cup.ts';
import { stage } from '../../../support/stage.ts';

/** Runs the jobs that are due, and those that follow from them. */
export async function catchUp({ settle, db, clock }) {
  const due = { lte: new Date(clock.time) };
  do await settle();
  while ((await db.job.count({ where: { dueAt: due } })) + (await db.match.count({ where: { redrawAt: due } })) > 0);
}

/** A cup that has begun, between P1, P2 and so on, who are seeded in that order. P1 holds it. `before` sets the stage. */
export async function stageCup(size, options, { before, ...stageOptions } = {}) {
  const world = await stage(stageOptions);
  await before?.(world);
  const { discord, db } = world;
  const players = Array.from({ length: size }, (_, index) => discord.member(`P${index + 1}`));
  const post = await signUp(players, options);
  await players[0].click(post, 'Start');
  await catchUp(world);

  const callOf = (player) => openCalls(discord.channel).find(({ pinged }) => pinged.includes(player.id));
  const bothReady = async (one, other) => {
    const call = callOf(one);
    for (const player of [one, other]) await player.in(call.channel).click(call, 'Ready');
    return call;
  };
  return Object.assign(world, {
    players,
    post,
    callOf,
    bothReady,
    catchUp: () => catchUp(world),
    /** Opens their battle, which the loser then walks away from. */
    beat: async (winner, loser) => {
      await giveUp(loser.in((await bothReady(winner, loser)).channel));
      await catchUp(world);
    },
    champions: async () => (await db.cupEntrant.findMany({ where: { isChampion: true } })).map(({ name }) => name),
  });
}
