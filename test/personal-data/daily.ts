import { dealNext, playTry } from '../../harness/games/daily.ts';

export const impersonal = ['DailyBattle', 'DailyPause'];

export async function play({ db, discord }, player) {
  await dealNext(db, discord.server.id);
  await player.click(await playTry(player), 'Practice');
}
