import { battleComputer, takeTurn, winByForfeit } from '../../harness/games/classic.ts';
import { chooseFirst, importTeam, openPanel } from '../../harness/games/gen1.ts';

async function battleWithSavedTeams({ settle }, player, opponent, typed) {
  await importTeam(player, typed('Team'), `${typed('Nick')} (Chansey)\n- Pound\n\nGolem\n- Tackle`);
  await importTeam(player, typed('Draft'), `${typed('Typo')} (Missingno)`);
  await importTeam(opponent, 'Hers', 'Lapras\n- Growl\n- Blizzard\n\nSecretive (Articuno)\n- Peck');
  const { message: board } = await player.command('battle start', { opponent, team: typed('Team') });
  const { message: theirs } = await opponent.click(board, 'Accept');
  await opponent.select(theirs, [/Hers/]);
  await settle();
  const own = await openPanel(player, board);
  await chooseFirst(player, own);
  await chooseFirst(opponent, theirs);
  await settle();
  await opponent.click(theirs, /Blizzard/);
  return board;
}

/** Returns the public boards. */
export async function play(world, player, typed) {
  const { discord, misty, brock } = world;
  const elsewhere = (name) => discord.server.addChannel(name);
  const finished = await winByForfeit(player, misty);
  await takeTurn(player, await battleComputer(player, { name: typed('Name'), rival: typed('Rival') }));
  await player.command('battle forfeit');
  const computer = await battleComputer(player.in(elsewhere('computer')));
  const { message: sent } = await player.command('battle start', { opponent: brock });
  const { message: received } = await misty.command('battle start', { opponent: player });
  const arena = elsewhere('gen1');
  const gen1 = await battleWithSavedTeams(world, player.in(arena), misty.in(arena), typed);

  return { finished, computer, sent, received, gen1 };
}
