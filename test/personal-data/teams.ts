import { importTeam } from '../../harness/games/gen1.ts';

export async function play(_world, player, typed) {
  const backup = `=== [gen1ou] ${typed('Kept')} ===\nAbra\n- Psychic\n=== [gen1uu] Two ===\nOnix\n- Bind`;
  const { message } = await importTeam(player, '', backup);
  await player.select(message, ['0']);
  await player.click((await player.command('team show', { team: typed('Kept') })).message, 'Share');
}
