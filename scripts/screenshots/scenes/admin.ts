import { battleMember } from '../../../harness/games/classic.ts';
import type { Scene } from '../scene.ts';

export const scene: Scene = async ({ ash, misty, discord, shoot }) => {
  const arena = discord.server.addChannel('arena');
  await battleMember(ash, misty);
  await shoot('admin-ended', await ash.command('admin end-battle'));

  const { message } = await ash.command('admin settings');
  await shoot('admin-defaults', { message });
  await ash.select(message, [arena], { menu: /channels/ });
  await ash.select(message, ['classic', 'plants'], { menu: /Games/ });
  await shoot('admin-settings', { message });
  await shoot('admin-wrong-channel', { ...(await misty.command('plants menu')), as: misty });
  await shoot('admin-game-off', { ...(await misty.in(arena).command('safari start')), as: misty });
};
