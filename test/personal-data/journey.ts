import { open, setOut } from '../../harness/games/journey.ts';

export async function play({ db }, player, typed) {
  await player.click(await setOut(player), 'Auto');
  await db.pokemon.updateMany({ where: { userId: player.id, partySlot: 0 }, data: { nickname: typed('Bud') } });
  const screen = await open(player);
  await player.select(screen, ['Viridian Forest']);
  await player.click(screen, 'Explore');
}
