import { beatComputer } from '../../harness/games/classic.ts';

export async function play({ discord }, player) {
  const member = player.in(discord.server.addChannel('streak'));
  await member.click(await beatComputer(member), 'Next rival');
}
