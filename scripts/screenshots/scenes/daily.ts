import { DAY, MINUTE } from '../../../harness/clock.ts';
import { finishTry, openCard, playTry } from '../../../harness/games/daily.ts';
import { chooseFirst } from '../../../harness/games/gen1.ts';
import type { Scene } from '../scene.ts';

export const scene: Scene = async ({ ash, misty, discord, clock, shoot }) => {
  await shoot('daily-first', { message: await openCard(ash) });
  for (const member of [ash, misty]) await playTry(member);
  clock.time += DAY + MINUTE;
  for (const name of ['Misty', 'Brock', 'Erika', 'Lt. Surge']) await playTry(discord.member(name));

  const message = await openCard(ash);
  const press = async (label: string, name: string): Promise<void> => {
    await ash.click(message, label);
    await shoot(`daily-${name}`, { message });
  };
  await shoot('daily', { message, docs: 'phone' });
  await press('Teams', 'teams');
  await press('Fight', 'opening');
  await chooseFirst(ash, message, {});
  await shoot('daily-turn', { message });
  await press('More', 'more');
  await ash.click(message, '‹ Back');
  await shoot('daily-result', { message: await finishTry(ash, message) });
  await shoot('daily-shared', await ash.click(message, 'Share'));
  await press('Scores', 'board');
  await ash.click(message, 'Practice');
  await shoot('daily-practice', { message: await finishTry(ash, message) });
  await press('Today', 'done');
};
