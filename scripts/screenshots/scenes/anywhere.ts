import { battleComputer, takeTurn } from '../../../harness/games/classic.ts';
import { chooseFirst, openPanel } from '../../../harness/games/gen1.ts';
import { gather } from '../../../harness/places.ts';
import type { Scene } from '../scene.ts';

export const scene: Scene = async ({ discord, ash, misty, shoot }) => {
  const alone = ash.in(ash.dm);
  await alone.command('help');
  await shoot('anywhere-help', { as: alone });
  await takeTurn(alone, await battleComputer(alone));
  await shoot('anywhere-classic', { as: alone });

  const [host, guest] = gather(discord, 'group', [ash, misty]);
  const { message: board } = await host.command('battle start', { mode: 'gen1', opponent: guest });
  await shoot('anywhere-challenge', { as: guest });
  await guest.click(board, 'Accept');
  await chooseFirst(host, await openPanel(host, board));
  await shoot('anywhere-duel', { as: host });

  await battleComputer(guest);
  const { message: question } = await guest.command('battle forfeit');
  await shoot('anywhere-which-battle', { as: guest, message: question });
  await guest.click(question, '2');
  await shoot('anywhere-given-up', { as: guest });

  const [challenger, challenged] = gather(discord, 'group', [ash, misty]);
  await challenger.command('battle start', { opponent: challenged });
  await challenger.command('battle start', { open: true });
  const { message } = await challenger.command('battle show');
  await shoot('anywhere-which-challenge', { as: challenger, message });
};
