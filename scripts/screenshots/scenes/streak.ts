import { beatComputer, chooseLead, takeTurn } from '../../../harness/games/classic.ts';
import type { Scene } from '../scene.ts';

export const scene: Scene = async ({ ash, shoot }) => {
  const won = await beatComputer(ash);
  await shoot('streak-won', { message: won });
  await shoot('streak-card', await ash.command('battle streak'));
  const { message: board } = await ash.click(won, 'Next rival');
  if (!board) throw new Error('The rival did not come.');
  await shoot('streak-rival', { message: board });
  await ash.select(board, ['Bulbasaur', 'Ponyta', 'Psyduck']);
  await chooseLead(ash, board, 'Psyduck');
  while (!board.labels.includes('Rematch')) await takeTurn(ash, board);
  await shoot('streak-end', { message: board });
};
