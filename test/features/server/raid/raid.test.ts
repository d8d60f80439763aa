import { expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../../harness/clock.ts';
import { chooseFirst } from '../../../../harness/games/gen1.ts';
import { beginTry, finishTry, openCard, playTry } from '../../../../harness/games/raid.ts';
import { stockPc } from '../../../../harness/games/safari.ts';
import { findWrongRaids } from '../../../../harness/raid-audit.ts';
import { stage } from '../../../support/stage.ts';
import { stageRaid } from './stage-raid.ts';

const ENDLESS = { maxHp: 1_000_000 };

/** Plays one turn, and gives up. */
async function shortTry(member) {
  const screen = await beginTry(member);
  await chooseFirst(member, screen);
  await member.click(screen, 'More');
  await member.select(screen, ['give-up']);
  return screen;
}

const dealtIn = ({ text }) => Number(/You dealt \*\*([\d,]+) damage/.exec(text)[1].replaceAll(',', ''));

it('works with no set-up, and then posts nothing', async () => {
  const { ash, db, discord, settle } = await stage();
  const result = await playTry(ash);
  await settle();
  expect((await db.raid.findFirst()).damage).toBe(dealtIn(result));
  expect(discord.channel.messages.filter(({ isPrivate }) => !isPrivate)).toEqual([]);
  expect(await findWrongRaids(db)).toEqual([]);

  // The audit that the fault run and these tests rely on must be able to fail.
  await db.raidFighter.updateMany({ data: { damage: { increment: 1 }, isRewarded: true } });
  expect(await findWrongRaids(db)).toHaveLength(3);
});

it('gives three tries a day, and saves nine at most', async () => {
  const { ash, wait } = await stageRaid(ENDLESS);
  const old = (await openCard(ash)).copy();
  for (let tries = 0; tries < 3; tries++) await shortTry(ash);
  expect((await ash.click(old, 'Fight')).text).toContain('You have used your tries');
  await wait(DAY);
  expect((await openCard(ash)).text).toContain('**3 tries** left');
  await wait(4 * DAY);
  expect((await openCard(ash)).text).toContain('**9 tries** left');
});

it('spends one try on a doubled click, and brings a dismissed fight back', async () => {
  const { ash, db } = await stageRaid(ENDLESS);
  const [first, second] = [await openCard(ash), await openCard(ash)];
  await Promise.all([ash.click(first, 'Fight'), ash.click(second, 'Fight')]);
  expect([await db.match.count(), (await db.raidFighter.findFirst()).triesLeft]).toEqual([1, 2]);
  expect((await openCard(ash)).labels).toContain('Switch');
});

it('keeps one post, with the bar and the leaders, and edits it once for many tries', async () => {
  const { ash, misty, posts, wait, discord } = await stageRaid(ENDLESS);
  const dealt = dealtIn(await shortTry(ash)) + dealtIn(await shortTry(misty));
  const edits = discord.counts.editMessage ?? 0;
  await wait(MINUTE);
  const [post, ...others] = posts('Raid:');
  expect([others, discord.counts.editMessage - edits]).toEqual([[], 1]);
  expect(post.text).toContain(`**${(1_000_000 - dealt).toLocaleString('en')}** of 1,000,000 HP`);
  expect(post.text).toMatch(/🥇 (Ash|Misty) · .*\n🥈 (Ash|Misty) · /);
  expect(await ash.click(post, 'Fight')).toMatchObject({ isPrivate: true });
});

it('ends once, counts a try that was under way, and gives each fighter one prize and one egg', async () => {
  const { ash, misty, brock, db, raid, count, wait, posts } = await stageRaid(ENDLESS);
  await shortTry(brock);
  await db.raid.updateMany({ data: { maxHp: (await raid()).damage + 1001 } });
  await db.raid.updateMany({ data: { damage: { increment: 1000 } } });
  const [first, late] = [await beginTry(ash), await beginTry(misty)];
  await db.raid.updateMany({ data: { damage: { decrement: 1000 }, maxHp: { decrement: 1000 } } });
  expect((await finishTry(ash, first)).text).toContain('has fallen');
  await finishTry(misty, late);
  await wait(HOUR);

  expect(await raid()).toMatchObject({ tries: 3, damage: (await raid()).maxHp + 1 });
  for (const member of [ash, misty, brock])
    expect([await count(member, 'egg'), await count(member, 'great-ball')]).toEqual([1, 3]);
  expect(posts('3 members fought it')).toHaveLength(1);
  expect(posts('Raid:')[0].labels).toEqual([]);
  expect((await openCard(ash)).labels).toEqual(['Today']);
  expect(await findWrongRaids(db)).toEqual([]);
});

it('pays a member for one raid a week, whatever the server', async () => {
  const { ash, discord, count } = await stageRaid(ENDLESS);
  await shortTry(ash);
  await shortTry(ash.in(discord.addServer().channel));
  expect(await count(ash, 'great-ball')).toBe(3);
});

it('counts an abandoned try when the week ends, lets the boss go, and brings the next one in the morning', async () => {
  const { ash, db, raid, count, wait, posts } = await stageRaid(ENDLESS);
  const old = (await openCard(ash)).copy();
  await chooseFirst(ash, await beginTry(ash));
  await wait(6 * DAY + 14 * HOUR);
  expect([(await raid()).tries, await count(ash, 'great-ball'), await count(ash, 'egg')]).toEqual([1, 3, 0]);
  expect([posts('got away').length, posts('Raid:').length]).toEqual([2, 1]);
  await wait(10 * HOUR);
  expect(posts('Raid:')).toHaveLength(2);
  expect((await ash.click(old, 'Fight')).text).toContain('A new boss has come');
  expect(await findWrongRaids(db)).toEqual([]);
});

it('posts no more bosses where nobody fights, until a member asks', async () => {
  const { ash, wait, posts } = await stageRaid();
  await wait(22 * DAY);
  expect([posts('Raid:').length, posts('A new boss').length]).toEqual([1, 0]);
  await openCard(ash);
  await wait(MINUTE);
  expect(posts('Raid:')).toHaveLength(2);
});

it("sizes a boss by the last raid's tries, and then stops each member at half of it", async () => {
  const { ash, db, raid, wait } = await stageRaid({ ...ENDLESS, tries: 5 * 21 });
  await wait(7 * DAY);
  const { week, maxHp, mostEach } = await raid();
  expect(mostEach).toBe(maxHp / 2);
  await shortTry(ash);
  await db.raidFighter.updateMany({ where: { week }, data: { damage: mostEach - 5 } });
  expect((await playTry(ash)).text).toContain('You have dealt half of its HP');
  expect((await db.raidFighter.findFirst({ where: { week } })).damage).toBe(mostEach);
});

it("lets a server's first boss grow with its crowd, so that it outlasts their first day", async () => {
  const { discord, db, ash } = await stage();
  await openCard(ash);
  const { maxHp } = await db.raid.findFirst();
  for (const name of ['a', 'b', 'c', 'd', 'e', 'f']) {
    const member = discord.member(name);
    for (let tries = 0; tries < 3; tries++) await playTry(member);
  }
  const raid = await db.raid.findFirst();
  expect(raid.maxHp).toBeGreaterThan(4 * maxHp);
  expect(raid).toMatchObject({ tries: 18, endDay: null, mostEach: raid.maxHp / 2 });
  expect(raid.damage).toBeLessThan(raid.maxHp / 2);
  expect((await openCard(ash)).text).toContain('grows as more of you join in');
  expect(await findWrongRaids(db)).toEqual([]);
});

it('takes own Pokémon at level 50, and puts a rental in place of one that has gone', async () => {
  const { ash, misty, db } = await stageRaid(ENDLESS);
  const [own, gone] = await stockPc(db, ash, [
    { species: 65, level: 16 },
    { species: 6, level: 90 },
  ]);
  const [foreign] = await stockPc(db, misty, [{}]);
  const screen = await openCard(ash);
  await ash.click(screen, 'Team');
  expect((await ash.forge(screen, screen.selects[0].custom_id, { values: [foreign.id] })).text).toContain(
    "isn't in your PC",
  );
  await ash.select(screen, [own.id, gone.id]);
  await db.pokemon.delete({ where: { id: gone.id } });
  await ash.click(screen, 'Fight');
  const team = (await db.match.findFirst()).snapshot.battle.sides[0].team.map(({ member }) => member);
  expect(team).toMatchObject([
    { species: 65, level: 50 },
    { species: expect.toSatisfy((id) => id !== 6), level: 50 },
  ]);
});

it('lets a try be finished after the raid is switched off, and begins no other', async () => {
  const { ash, bot, discord } = await stageRaid(ENDLESS);
  await beginTry(ash);
  await bot.host.servers.change(discord.server.id, { switchedOff: ['raid'] });
  const result = await finishTry(ash, await openCard(ash));
  expect((await ash.click(result, 'Fight again')).text).toContain('switched off');
});

it('leaves a banned member off the post, and gives them no egg', async () => {
  const { ash, misty, oak, db, raid, count, wait, posts } = await stageRaid(ENDLESS);
  await shortTry(misty);
  await oak.command('admin ban', { member: misty });
  await db.raid.updateMany({ data: { damage: (await raid()).maxHp - 1 } });
  await playTry(ash);
  await wait(HOUR);
  expect([posts('Misty'), await count(misty, 'egg'), await count(ash, 'egg')]).toEqual([[], 0, 1]);
});

it('offers no Today button on a server that has switched Today off', async () => {
  const { ash, bot, db, discord } = await stageRaid(ENDLESS);
  await bot.host.servers.change(discord.server.id, { switchedOff: ['today'] });
  await shortTry(ash);
  await db.raidFighter.updateMany({ data: { triesLeft: 1 } });
  expect((await shortTry(ash)).labels).toEqual(['Raid']);
  expect((await openCard(ash)).labels).toEqual(['Team']);
});
