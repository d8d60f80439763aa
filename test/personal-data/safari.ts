import { catchOne, enterZone } from '../../harness/games/safari.ts';

export async function play(world, player, typed) {
  await enterZone(player, { name: typed('Ranger') });
  await catchOne(world, player);
  await world.db.pokemon.updateMany({ where: { userId: player.id }, data: { nickname: typed('Pet') } });
}
