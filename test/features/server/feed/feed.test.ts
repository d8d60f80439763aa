import { expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../../harness/clock.ts';
import { dealNext, playTry } from '../../../../harness/games/daily.ts';
import { reportMilestone } from '../../../../src/host/milestones.ts';
import { BADGE_WON, LEAGUE_WON, SHINY_FOUND, UPSET } from '../../../../src/libraries/milestones/index.ts';
import { stage } from '../../../support/stage.ts';
import { stageHome } from '../raid/stage-raid.ts';

function report({ db, bot, discord }, member, kind, detail, guildId = discord.server.id) {
  return db.$transaction((tx) => reportMilestone(tx, { ...bot.host, guildId }, kind, { userId: member.id, ...detail }));
}

async function stageFeed(options) {
  const world = await stageHome(options);
  await world.keepOn('feed');
  const winBadge = (member, badge, guildId) =>
    report(world, member, BADGE_WON, { badge, party: [{ species: 1 }] }, guildId);
  return Object.assign(world, { winBadge, news: () => world.posts('').filter(({ text }) => !text.includes('Raid:')) });
}

it('says nothing, and keeps nothing, until an admin chooses a channel', async () => {
  const world = await stage();
  await report(world, world.ash, BADGE_WON, { badge: 0, party: [{ species: 1 }] });
  expect([await world.db.feedItem.count(), await world.db.job.count()]).toEqual([0, 0]);
});

it('tells a member the first time, and then posts with a picture and a button that lets the reader try', async () => {
  const { ash, misty, winBadge, wait, news } = await stageFeed({ pictures: true });
  await winBadge(ash, 0);
  expect((await ash.command('help')).text).toContain('You can keep out of the feed');
  await wait(4 * MINUTE);
  expect(news()).toEqual([]);
  await wait(2 * MINUTE);
  const [post] = news();
  expect([post.text, post.files[0].name, post.pinged]).toEqual([
    expect.stringContaining('**Ash** won the **Boulder'),
    'badge.png',
    [],
  ]);
  expect(await misty.click(post, 'Journey')).toMatchObject({
    isPrivate: true,
    text: expect.stringContaining('Bulbasaur'),
  });
  await winBadge(ash, 1);
  expect((await ash.command('help')).text).not.toContain('feed');
});

it('posts once in ten minutes at most, and gathers what happens in between', async () => {
  const world = await stageFeed();
  const { ash, misty, winBadge, wait, news, restart } = world;
  await winBadge(ash, 0);
  await wait(6 * MINUTE);
  for (const badge of [1, 2]) await winBadge(ash, badge).then(() => wait(1000));
  await report(world, misty, LEAGUE_WON, { party: [{ species: 121, isShiny: true }], challenge: 'nuzlocke' });
  await restart();
  await wait(9 * MINUTE);
  expect(news()).toHaveLength(1);
  await wait(HOUR);
  expect(news().map(({ text }) => text.match(/Nuzlocke|badge \d/g))).toEqual([['badge 1'], ['Nuzlocke', 'badge 3']]);
});

it('leads from a shiny to the game that it was found in, and marks one in a party', async () => {
  const world = await stageFeed();
  await report(world, world.ash, SHINY_FOUND, { species: 123, area: 'east', game: 'safari' });
  await report(world, world.ash, LEAGUE_WON, { party: [{ species: 123, isShiny: true }], challenge: null });
  await world.wait(HOUR);
  expect(world.news()).toMatchObject([{ labels: ['Safari', 'Journey'], text: expect.stringContaining('✨Scyther') }]);
});

it('keeps a busy post short', async () => {
  const { discord, winBadge, wait, news } = await stageFeed();
  for (let index = 0; index < 11; index++) await winBadge(discord.member(`M${index}`), 0);
  await wait(HOUR);
  expect(news().map(({ text }) => [text.match(/badge 1/g).length, /And 3 more/.test(text)])).toEqual([[8, true]]);
});

it('tells only of what was done in that server', async () => {
  const { ash, discord, winBadge, wait, news } = await stageFeed();
  await winBadge(ash, 0, null);
  await winBadge(ash, 1, discord.addServer().id);
  await wait(HOUR);
  expect(news()).toEqual([]);
});

const WAYS_OUT = {
  'keeps out': async ({ ash }) => ash.select((await ash.command('profile settings')).message, [], { menu: /Tick/ }),
  'is banned': ({ oak, ash }) => oak.command('admin ban', { member: ash }),
  'deletes their data': async ({ ash }) => ash.click((await ash.command('profile delete')).message, /Delete/),
};

it.each(Object.keys(WAYS_OUT))('drops waiting news of a member who %s', async (way) => {
  const world = await stageFeed();
  const { ash, misty, winBadge, wait, news, db } = world;
  for (const member of [ash, misty]) await winBadge(member, 0);
  await WAYS_OUT[way](world);
  await wait(HOUR);
  expect(news().map(({ text }) => text.match(/Ash|Misty/g))).toEqual([['Misty']]);
  expect(await db.feedItem.count()).toBe(0);
});

it("keeps a member's name as text, and hides it where the server hides names", async () => {
  const world = await stageFeed();
  const { discord, bot, wait, news } = world;
  const member = discord.member('**@everyone**');
  const upset = () => report(world, member, UPSET, { gap: 200, species: [25, 95] }).then(() => wait(HOUR));
  await upset();
  await bot.host.servers.change(discord.server.id, { hidesNames: true });
  await upset();
  const [shown, hidden] = news().map(({ text }) => text);
  expect(shown).toContain(String.raw`**\*\*`);
  expect([hidden.includes('everyone'), hidden.includes(`<@${member.id}>`)]).toEqual([false, true]);
});

it('posts once, and loses no later news, when the answer to its post is lost', async () => {
  const { ash, misty, discord, winBadge, wait, news } = await stageFeed();
  await winBadge(ash, 0);
  discord.fail('createMessage', 500, { after: true, times: 4 });
  await wait(5 * MINUTE + 31_000);
  await winBadge(misty, 0);
  await wait(HOUR);
  expect(news().map(({ text }) => text.match(/Ash|Misty/g))).toEqual([['Ash'], ['Misty']]);
});

it("posts yesterday's podium in the morning, without those who keep out, and none for a member alone", async () => {
  const world = await stageFeed();
  const { ash, misty, brock, db, discord, wait, news } = world;
  await dealNext(db, discord.server.id);
  for (const member of [misty, ash, brock]) await playTry(member).then(() => wait(1000));
  await WAYS_OUT['keeps out'](world);
  await wait(19 * HOUR);
  expect(news()).toEqual([]);
  await wait(4 * HOUR);
  expect(news()[0].text).toMatch(/had 3 players:\n\S+ (Misty|Brock) · \d+\n\S+ (Misty|Brock) · \d+\n.*keep out/);
  await dealNext(db, discord.server.id);
  await playTry(misty);
  await wait(DAY);
  expect(news()).toHaveLength(1);
});
