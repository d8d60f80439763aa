import { battleMember, playToEnd, winByForfeit } from '../../../harness/games/classic.ts';
import { canChoose, chooseFirst } from '../../../harness/games/gen1.ts';
import { catchOne, enterZone } from '../../../harness/games/safari.ts';
import type { Scene, SceneContext } from '../scene.ts';

async function classic({ ash, misty, clock, shoot }: SceneContext): Promise<void> {
  const board = await battleMember(ash, misty);
  await playToEnd(board, [ash, misty]);
  await shoot('ladder-final-board', { message: board });
  const { message: replay } = await ash.click(board, 'Replay');
  if (!replay) throw new Error('The replay did not open.');
  await shoot('ladder-replay-opening', { message: replay });
  await shoot('ladder-replay-end', await ash.click(replay, '»'));
  await shoot('ladder-replay-file', await ash.click(replay, 'Download as text'));
  clock.time += 1000;
  await winByForfeit(ash, misty);
  clock.time += 1000;
  await shoot('ladder-repeat-forfeit', { message: await winByForfeit(ash, misty) });
}

async function gen1({ ash, shoot }: SceneContext): Promise<void> {
  const { message: board } = await ash.command('battle start', { mode: 'gen1', difficulty: 'easy' });
  if (!board) throw new Error('The battle did not start.');
  while (canChoose(board)) await chooseFirst(ash, board);
  const { message: replay } = await ash.click(board, 'Replay');
  if (replay) await shoot('ladder-replay-gen1', await ash.click(replay, 'Next ›'));
}

export const scene: Scene = async (context) => {
  const { ash, bot, discord, shoot } = context;
  const { db } = bot.host;
  await shoot('ladder-empty', await ash.command('leaderboard'));
  await classic(context);
  await gen1(context);
  await enterZone(ash);
  await catchOne({ db }, ash);
  await ash.command('plants menu');
  await shoot('ladder-profile', await ash.command('profile show'));

  await db.score.createMany({
    data: Array.from({ length: 24 }, (_, index) => ({
      guildId: discord.server.id,
      board: 'classic',
      userId: discord.member(`Trainer ${index + 1}`).id,
      score: 1290 - 17 * index,
      reachedAt: new Date(0),
    })),
  });
  await shoot('leaderboard', { ...(await ash.command('leaderboard')), docs: 'phone' });
  await shoot('ladder-export', await ash.command('profile export'));
  await shoot('profile-delete', { ...(await ash.command('profile delete')), docs: 'phone' });
  const { message: help } = await ash.command('help');
  if (help) await shoot('ladder-help', await ash.select(help, /Ratings/));
};
