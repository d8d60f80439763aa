import { battleMember, winByForfeit } from '../../../harness/games/classic.ts';
import type { Scene } from '../scene.ts';

export const scene: Scene = async ({ ash, misty, discord, bot, shoot }) => {
  const arena = discord.server.addChannel('arena');
  await battleMember(ash, misty);
  await shoot('admin-ended', await ash.command('admin end-battle'));

  const brock = discord.member('Brock');
  await winByForfeit(misty, brock);
  await winByForfeit(ash, misty);
  const log = discord.server.addChannel('log');
  const { message: logChoice } = await ash.command('admin log');
  await ash.select(logChoice, [log]);
  await shoot('admin-log', { message: logChoice });

  const { message: voiding } = await ash.command('admin void');
  await shoot('admin-void-list', { message: voiding });
  await ash.select(voiding, [/Brock/]);
  await shoot('admin-void-question', { message: voiding });
  await shoot('admin-voided', await ash.click(voiding, 'Void it'));
  await bot.settle();
  await shoot('admin-log-line', { message: log.messages.at(-1) });

  const { message: season } = await ash.command('admin season');
  await shoot('admin-season-question', { message: season });
  await shoot('admin-season-closed', await ash.click(season, /Close season/));
  await shoot('admin-final-table', await ash.command('leaderboard', { season: 1 }));

  await shoot('admin-ban', await ash.command('admin ban', { member: brock }));
  await shoot('admin-bans', await ash.command('admin bans'));
  await shoot('admin-banned', { ...(await brock.command('battle start')), as: brock });

  const { message } = await ash.command('admin settings');
  await shoot('admin-defaults', { message });
  await ash.select(message, ['hidden'], { menu: /Names/ });
  await shoot('admin-names-hidden', { message: await battleMember(ash, misty) });
  await ash.select(message, [arena], { menu: /channels/ });
  await ash.select(message, ['classic', 'plants'], { menu: /Games/ });
  await shoot('admin-settings', { message });
  await shoot('admin-wrong-channel', { ...(await misty.command('plants menu')), as: misty });
  await shoot('admin-game-off', { ...(await misty.in(arena).command('safari start')), as: misty });
};
