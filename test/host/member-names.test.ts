import { expect, it } from 'vitest';
import { viewOf } from '../../src/playground/site/view.ts';
import { stage } from '../support/stage.ts';

async function withScores() {
  const world = await stage();
  const { discord, db, misty, brock } = world;
  const admin = discord.member('Oak', discord.channel, { permissions: ['ManageGuild'] });
  discord.member('Misty', discord.channel, { nickname: '**Mist** <@1>' });
  const score = { guildId: discord.server.id, board: 'safari', reachedAt: new Date(0) };
  await db.score.createMany({
    data: [misty, brock].map(({ id }, index) => ({ ...score, userId: id, score: 9 - index })),
  });
  return { ...world, admin, board: async () => (await world.ash.command('leaderboard', { board: 'safari' })).text };
}

it('a leaderboard names as text those whom the bot has not heard from, and one who has left', async () => {
  const { board, brock, discord } = await withScores();
  brock.leaveServer();
  const text = await board();
  expect(text).toContain('🥇 \\*\\*Mist\\*\\* \\<\\@1\\> · ');
  expect(text).toContain('🥈 Brock · ');
  expect(text).toContain('Ash has no place');

  const requests = { ...discord.counts, callback: discord.counts.callback + 1 };
  await board();
  expect(discord.counts).toEqual(requests);
});

it("follows a new nickname from the member's next interaction", async () => {
  const { board, brock, discord } = await withScores();
  await board();
  discord.member('Brock', discord.channel, { nickname: 'Rocky' });
  await brock.command('help');
  expect(await board()).toContain('🥈 Rocky · ');
});

it('falls back on a mention when Discord gives no name', async () => {
  const { board, brock, discord } = await withScores();
  discord.fail('getMember', 50001, { times: Infinity });
  expect(await board()).toContain(`🥈 <@${brock.id}> · `);
});

it('the list of bans gives a name and an id', async () => {
  const { admin, brock, restart } = await withScores();
  await admin.command('admin ban', { member: brock });
  await restart();
  expect((await admin.command('admin bans')).text).toContain(`Brock · \`${brock.id}\``);
});

it("the playground's app knows only the users whom it has met outside embeds", async () => {
  const { discord, ash, misty, brock } = await withScores();
  const known = () => viewOf(discord, ash).knownUsers.map(({ name }) => name);
  expect(known()).toEqual(['Tallgrass', 'Ash']);
  await misty.command('battle start', { opponent: brock });
  expect(known()).toEqual(['Tallgrass', 'Ash', 'Misty', 'Brock']);
});
