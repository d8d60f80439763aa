import { catchOne, enterZone, headFor } from '../../harness/games/safari.ts';

export async function play(world, player, typed) {
  await headFor(player, await enterZone(player, { name: typed('Ranger') }), 'nugget');
  await catchOne(world, player);
  await world.db.pokemon.updateMany({ where: { userId: player.id }, data: { nickname: typed('Pet') } });
}
