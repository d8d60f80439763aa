import { takeTurn, whoseTurn } from '../../../harness/games/classic.ts';
import type { Scene, SceneContext } from '../scene.ts';

async function againstComputer({ ash, misty, shoot }: SceneContext): Promise<void> {
  const { message: board } = await ash.command('battle start', { difficulty: 'hard' });
  if (!board) throw new Error('The battle did not start.');
  await shoot('classic-pick', { message: board });
  await shoot('classic-menu', { message: board, prepare: (page) => page.getByText('Pick three Pokémon').click() });
  await shoot('classic-names', { prepare: (page) => page.getByRole('button', { name: 'Names' }).click() });
  await ash.select(board, ['Bulbasaur', 'Ponyta', 'Psyduck']);
  await shoot('classic-lead', { message: board });
  await ash.click(board, 'Psyduck');
  await shoot('classic-first-turn', { message: board });
  await takeTurn(ash, board);
  await shoot('classic-board', { message: board, docs: 'phone' });
  await ash.click(board, 'Switch');
  await shoot('classic-bench', { message: board });

  while (!board.text.includes('Send out')) await takeTurn(ash, board);
  await shoot('classic-knockout', { message: board });
  await takeTurn(ash, board);
  await shoot('classic-log', await ash.click(board, 'Log'));
  await shoot('classic-stats', await ash.command('battle stats'));
  await shoot('classic-bystander', { ...(await takeTurn(misty, board)), as: misty });
  await shoot('classic-busy', { ...(await misty.command('battle start')), as: misty });

  while (!board.labels.includes('Rematch')) await takeTurn(ash, board);
  await shoot('classic-end', { message: board });
  const { message: replay } = await ash.click(board, 'Replay');
  await shoot('classic-replay', await ash.click(replay, 'Next ›'));
}

async function duel({ ash, misty, shoot }: SceneContext): Promise<void> {
  const { message: board } = await ash.command('battle start', { opponent: misty });
  if (!board) throw new Error('The challenge was not sent.');
  await shoot('classic-challenge', { message: board, as: misty });
  await misty.click(board, 'Accept');
  for (let pick = 0; pick < 6; pick++) {
    if (pick === 3) await shoot('classic-draft', { message: board });
    await whoseTurn(board, [ash, misty]).click(board, board.labels[0]);
  }
  await shoot('classic-leads', { message: board });
  await shoot('classic-forfeit', await ash.command('battle forfeit'));
}

export const scene: Scene = async (context) => {
  const { ash, shoot } = context;
  await shoot('playground-welcome');
  await shoot('playground-command', { prepare: (page) => page.getByRole('option', { name: '/battle start' }).click() });
  await againstComputer(context);
  await duel(context);
  const { message: help } = await ash.command('help');
  await shoot('help', { message: help, docs: 'phone' });
  if (help) await shoot('classic-help', await ash.select(help, /Classic/));
};
