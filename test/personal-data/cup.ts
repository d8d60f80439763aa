import { signUp } from '../../harness/games/cup.ts';

/** They name players by seed. */
export const impersonal = ['CupEvent', 'CupPairing'];

export async function play({ discord, misty, settle }, player, typed) {
  const channel = discord.server.addChannel('cup');
  const members = [player, misty].map((member) => member.in(channel));
  await members[0].click(await signUp(members, { name: typed('Cup') }), 'Start');
  await settle();
}
