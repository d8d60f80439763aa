import { describe, expect, it } from 'vitest';
import { giveUp, signUp } from '../../../../harness/games/cup.ts';
import { MINUTE, stage } from '../../../support/stage.ts';
import { catchUp, stageCup } from './stage-cup.ts';

describe('a sign-up', () => {
  it.each([
    ['cups', 'Cups'],
    ['classic', 'Classic battles'],
  ])('takes nobody, and does not start, once %s is switched off', async (id, label) => {
    const world = await stage();
    const { ash, misty, brock, bot, discord } = world;
    const post = await signUp([ash, misty], { 'starts-in': 1 });
    await bot.host.servers.change(discord.server.id, { switchedOff: [id] });
    for (const refused of [await brock.click(post, 'Join'), await ash.click(post, 'Start')])
      expect(refused.text).toContain(`switched off **${label}**`);
    await world.pass(MINUTE);
    await catchUp(world);
    expect([post.text, discord.channel.threads]).toEqual([expect.stringMatching(/Cancelled.*switched off/), []]);
  });

  it.each([
    [1, '1 minute'],
    [90, '1 hour and 30 minutes'],
    [10_080, '7 days'],
  ])('gives %i minutes to press Ready as %s', async (minutes, words) => {
    const { ash } = await stage();
    expect((await signUp([ash], { 'ready-minutes': minutes })).text).toContain(`and ${words} to press **Ready**`);
  });
});

it('shows no live pairing in a cancelled cup', async () => {
  const { players, post, catchUp: run } = await stageCup(2);
  await players[0].command('cup cancel');
  await run();
  expect(post.text).toMatch(/Final\nP1 vs P2 \(not finished\)$/);
  expect((await players[1].command('cup show')).text).not.toContain('⚔️');
});

it('asks before a call is given up, since that loses the whole pairing', async () => {
  const { players, callOf, post, catchUp: run } = await stageCup(2, { 'best-of': '3' });
  const call = callOf(players[0]);
  const leaver = players[0].in(call.channel);
  expect((await leaver.command('battle forfeit')).text).toContain('You lose this whole pairing');
  await giveUp(leaver);
  await run();
  expect([call.text, post.text]).toEqual([
    '**P2** wins: **P1** gave it up.',
    expect.stringContaining('P1 vs **P2** (walkover)'),
  ]);
});

it.each(['single', 'round-robin'])(
  "says who is behind a seed that a %s cup's picture shows for a name",
  async (style) => {
    const world = await stage();
    const post = await signUp([world.ash, world.discord.member('كوغا')], { style });
    await world.ash.click(post, 'Start');
    expect(post.text).toContain('Seed 2 (\u2068كوغا\u2069)');
  },
);

it.each([false, true])('names nobody by a mention in an embed, with hidden names %s', async (hidesNames) => {
  const world = await stage();
  const { ash, misty, brock, bot, discord } = world;
  await bot.host.servers.change(discord.server.id, { hidesNames });
  const { message: post } = await brock.command('cup create', { name: 'Cup' });
  for (const member of [ash, misty]) await member.click(post, 'Join');
  const signUpText = JSON.stringify(post.embeds);
  await brock.click(post, 'Start');
  const { text: ruling } = await brock.command('cup result', { winner: misty, loser: ash });
  await catchUp(world);
  const [organiser, champion] = hidesNames ? ['its organiser', 'Seed 2'] : ['Brock', 'Misty'];
  expect(signUpText + JSON.stringify(post.embeds)).not.toContain('<@');
  expect(signUpText).toContain(`when ${organiser} presses`);
  for (const text of [post.text, ruling, discord.channel.messages.at(-1).text])
    expect(text).toContain(`**${champion}**`);
  expect(post.content.includes(`Seed 2 is <@${misty.id}>`)).toBe(hidesNames);
});

it('a cup under way is finished after cups and its battles are switched off, and its channel is closed', async () => {
  const { bot, discord, players, beat, champions } = await stageCup(3);
  const channelIds = [discord.server.addChannel('elsewhere').id];
  await bot.host.servers.change(discord.server.id, { switchedOff: ['cups', 'classic'], channelIds });
  await beat(players[1], players[2]);
  await beat(players[1], players[0]);
  expect(await champions()).toEqual(['P2']);
});
