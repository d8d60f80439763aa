import { openPanel } from '../../../harness/games/gen1.ts';
import type { Scene } from '../scene.ts';

export const scene: Scene = async ({ ash, misty, bot, shoot }) => {
  const { message: board } = await ash.command('battle start', { format: 'ou', team: 'Old Reliable', open: true });
  await shoot('formats-challenge', { message: board, as: misty });
  const { message: hers } = await misty.click(board, 'Accept');
  await shoot('formats-team-choice', { message: hers, as: misty });
  await misty.select(hers, [/Rockfall/]);
  await bot.settle();
  const his = await openPanel(ash, board);
  await ash.click(his, his.labels[0] ?? '');
  await shoot('formats-waiting', { message: his });
  await ash.click(his, 'Change');
  await shoot('formats-changing', { message: his });
  await shoot('formats-damage', await ash.click(his, 'More'));
};
