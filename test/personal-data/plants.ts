import { fightOnAuto, open } from '../../harness/games/plants.ts';

export async function play(world, player) {
  const { db } = world;
  await fightOnAuto(player, await open(player, 'battle'));
  // Soil and Tower prizes take hours of play to reach.
  const at = new Date(world.clock.time);
  await db.gardenCrop.create({ data: { userId: player.id, plot: 0, species: 'rose', stagesGrown: 0, since: at } });
  await db.towerPrize.create({ data: { userId: player.id, stage: 1, paidAt: at } });
  const { message } = await player.click(await open(player, 'tower'), 'Line-ups');
  await player.submit((await player.click(message, 'Save this team')).modal, { Name: 'Firsts' });
  await player.click(await open(player, 'collection'), /Share/);
  await player.click(await open(player, 'battle'), 'Fight');
}
