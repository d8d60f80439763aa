import type { Scene } from '../scene.ts';

export const scene: Scene = async ({ ash, bot, shoot }) => {
  const { message: entry } = await ash.command('pokedex', { pokemon: 'Charizard' });
  await shoot('pokedex', { message: entry });
  await ash.click(entry, 'All moves');
  await shoot('pokedex-moves', { message: entry });

  const { message: bout } = await ash.command('matchup', { first: 'Mewtwo', second: 'Dragonite' });
  await shoot('matchup', { message: bout });
  const { message: longBout } = await ash.command('matchup', {
    first: 'Kangaskhan',
    second: 'Tentacruel',
    rules: 'full',
  });
  await shoot('matchup-full', { message: longBout });

  const { message: ranking } = await ash.command('tournament');
  await shoot('tournament', { message: ranking, docs: 'phone' });
  const { message: fullRanking } = await ash.command('tournament', { rules: 'full' });
  await bot.settle();
  await ash.click(fullRanking, '»');
  await ash.click(fullRanking, '‹ Prev');
  await shoot('tournament-full', { message: fullRanking });
};
