import { describe, expect, it, vi } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../../harness/clock.ts';
import { beginTry, dealNext, finishTry, openCard, playTry, WALKOVER } from '../../../../harness/games/daily.ts';
import { dayAt, UTC } from '../../../../src/host/calendar.ts';
import { deleteData } from '../../../support/personal-data.ts';
import { stage } from '../../../support/stage.ts';
import { dailyStage } from './stage-daily.ts';

const MIDNIGHT = `<t:${Date.UTC(2026, 0, 6) / 1000}:R>`;

async function giveUp(member, screen) {
  await member.click(screen, 'More');
  return member.select(screen, ['Give up']);
}

describe("the day's battle", () => {
  it('is simulated once on a thread, outlasts a restart, and has the next dealt ahead', async () => {
    const world = await stage();
    const { ash, misty, db, clock } = world;
    const teamsOf = async (member) => (await member.click(await openCard(member), 'Teams')).text;
    const deals = (spy) => spy.mock.calls.filter(([{ name }]) => name === 'deal').length;

    const first = vi.spyOn(world.bot.host.workers, 'run');
    const [his, hers] = await Promise.all([teamsOf(ash), teamsOf(misty)]);
    expect([hers, deals(first)]).toEqual([his, 1]);

    const busy = vi.spyOn(world.bot.host.workers, 'load').mockReturnValue(1);
    await world.pass(MINUTE / 2);
    expect(deals(first), 'it gives way to other work').toBe(1);
    busy.mockRestore();
    await world.pass(MINUTE / 2);
    expect(await db.dailyBattle.count({ where: { day: null } })).toBe(1);

    await world.restart();
    const second = vi.spyOn(world.bot.host.workers, 'run');
    expect(await teamsOf(ash)).toBe(his);
    clock.time += 9 * DAY;
    expect(await teamsOf(ash)).not.toBe(his);
    expect([(await openCard(ash)).text, deals(second)]).toEqual([expect.stringContaining('Daily #2'), 0]);
  });

  it('gives each try its own rolls, and each server its own board', async () => {
    const { ash, misty, db, discord } = await dailyStage();
    for (const member of [ash, misty]) await beginTry(member);
    const snapshots = (await db.match.findMany()).map(({ snapshot }) => snapshot);
    expect(snapshots[0].battle.sides).toEqual(snapshots[1].battle.sides);
    expect(new Set(snapshots.flatMap(({ battle, computer }) => [battle.rng, computer.rng].map(String))).size).toBe(4);

    const other = discord.addServer();
    await dealNext(db, other.id);
    expect((await playTry(ash.in(other.channel))).text).toContain('**#1** of 1');
    expect((await openCard(ash)).text).toContain('Nobody yet');
  });
});

describe('a scored try', () => {
  it('is private, resumes after a restart, and is shared once with nothing of the battle', async () => {
    const { ash, misty, restart } = await dailyStage();
    const left = await beginTry(ash);
    await ash.click(left, 'Swift');
    await restart();
    const screen = await openCard(ash);
    expect((await ash.click(screen, 'Resume')).text).toContain('Ekans');
    expect((await ash.click(screen, 'Log')).text).toMatch(/sent out Tauros[^]*Pidgey \*\*fainted/);
    await ash.click(screen, '‹ Back');
    await finishTry(ash, screen);
    expect(screen.text).toContain(`**200 points** · **#1** of 1\n🟩🟩🟩 Won in 3 turns\n🔥 **1-day streak**`);
    expect(screen.text).toContain(MIDNIGHT);
    expect(misty.messages).toEqual([]);

    await ash.clickMany(screen, 'Share', 2);
    const [post, ...others] = misty.messages;
    expect([post.text, post.files, post.pinged, others]).toEqual([
      `📅 Daily battle #1\nAsh scored **200 points** · **#1** of 1\n🟩🟩🟩 Won in 3 turns`,
      [],
      [],
      [],
    ]);
    expect(await misty.click(post, "Play today's")).toMatchObject({ kind: 'reply', isPrivate: true });
    expect((await ash.click(left, 'More')).text).toContain('**200 points**');
    expect((await ash.command('profile show')).text).toContain('Won 1 of 1 · Best: **200 points**');
  });

  it('is the only one: an old button gives no other, and practice changes nothing', async () => {
    const { ash, db } = await dailyStage();
    const [old, screen] = [await openCard(ash), await beginTry(ash)];
    await ash.click(screen, 'Swift');
    expect((await giveUp(ash, screen)).text).toContain('**33 points** · **#1** of 1\n🟩 Left after 1 turn\n-# Next');
    const scored = await db.dailyTry.findMany();

    expect((await ash.click(old, 'Fight')).text).toContain('You have had your scored try');
    await ash.click(screen, 'Practice');
    expect((await finishTry(ash, screen)).text).toMatch(/200 points\*\* in practice[^]*stands at 33/);
    expect([await db.dailyTry.findMany(), await db.score.count()]).toEqual([scored, 0]);
  });

  it("comes before any practice, and no other member's button reaches it", async () => {
    const { ash, misty, db, clock } = await dailyStage();
    const [screen, hers] = [await beginTry(ash), await openCard(misty)];
    const today = dayAt(UTC, clock.time);
    for (const { custom_id: id } of screen.buttons)
      expect((await misty.forge(hers, id)).text).toContain('another member');
    for (const day of [today, 'x', '99999999999'])
      expect((await misty.forge(hers, `1:daily::0:share.${day}`)).text).toContain('no result to share');
    expect((await misty.forge(hers, `1:daily::0:practice.${today}`)).text).toContain('scored try comes first');
    expect(await db.match.count()).toBe(1);
  });

  it('is given back if its battle cannot be read', async () => {
    const { ash, db, errors } = await dailyStage();
    await ash.click(await beginTry(ash), 'Swift');
    await db.match.updateMany({ data: { snapshot: {} } });
    expect((await playTry(ash)).text).toContain('200 points');
    expect(new Set(errors.splice(0).map(({ msg }) => msg))).toEqual(new Set(['A saved match could not be read']));
  });

  it('can be finished, but not begun, once the game is switched off', async () => {
    const { ash, misty, bot, discord } = await dailyStage();
    const [screen, hers] = [await beginTry(ash), await openCard(misty)];
    await bot.host.servers.change(discord.server.id, { switchedOff: ['daily'] });
    expect((await misty.click(hers, 'Fight')).text).toContain('switched off **Daily battle**');
    expect((await finishTry(ash, screen)).text).toContain('200 points');
  });

  it('leaves the board with its member, who starts afresh after deleting their data', async () => {
    const { ash, skip } = await dailyStage();
    await playTry(ash);
    await skip();
    await playTry(ash);
    await deleteData(ash);
    expect((await playTry(ash)).text).toMatch(/#1\*\* of 1[^]*1-day streak/);
  });
});

describe('when the day turns', () => {
  it('a try under way has an hour more, and counts for the day on which it began', async () => {
    const { ash, misty, skip } = await dailyStage();
    const old = await openCard(misty);
    await beginTry(ash);
    await skip(12 * HOUR + 59 * MINUTE);
    expect((await misty.click(old, 'Fight')).text).toMatch(/A new day has begun[^]*Daily #2/);

    const screen = await openCard(ash);
    expect(screen.text).toContain('Your last try comes first');
    await ash.click(screen, 'Resume');
    expect((await finishTry(ash, screen)).text).toContain("Today's battle is open");
    expect((await ash.click(screen, 'Today')).text).toMatch(/1-day streak[^]*Nobody yet[^]*led yesterday/);
    expect((await playTry(ash)).text).toContain('2-day streak');
  });

  it('an abandoned try then scores as it stood, and one with no turn played counts for nothing', async () => {
    const { ash, misty, db, skip } = await dailyStage();
    const [his, hers] = [await beginTry(ash), await beginTry(misty)];
    await ash.click(his, 'Swift');
    await skip(13 * HOUR);
    expect(await db.dailyTry.findMany()).toMatchObject([
      { userId: ash.id, outcome: 'unfinished', score: 33, streak: 0 },
    ]);
    expect((await ash.click(his, 'Swift')).text).toContain('Left after 1 turn');
    expect((await misty.click(hers, 'Swift')).message.labels).toEqual(["Today's battle"]);
  });

  it("an outage closes no try, and yesterday's practice holds up nothing", async () => {
    const { ash, misty, db, discord, restart } = await dailyStage();
    const screen = await beginTry(ash);
    await misty.click(await playTry(misty), 'Practice');
    await dealNext(db, discord.server.id);
    await restart({ downMs: 20 * HOUR });
    expect((await finishTry(ash, screen)).text).toContain('1-day streak');
    expect((await playTry(misty)).text).toContain('2-day streak');
  });

  it('a streak grows on a loss too, ends on a missed day, and leaves its best on the leaderboard', async () => {
    const { ash, skip } = await dailyStage(WALKOVER.toReversed());
    await playTry(ash);
    await skip();
    expect((await playTry(ash)).text).toContain('🟥🟥🟥 Lost in 3 turns\n🔥 **2-day streak**');
    await skip(2 * DAY);
    expect((await openCard(ash)).text).not.toContain('streak');
    expect((await playTry(ash)).text).toContain('1-day streak');
    expect((await ash.command('leaderboard', { board: 'daily' })).text).toContain('Ash · 2 days');
  });
});

it('posts no typed name, and leaves a banned member off the board until they are let back', async () => {
  const { ash, misty, db, discord, clock } = await dailyStage();
  const admin = discord.member('Oak', discord.channel, { permissions: ['ManageGuild'] });
  await db.trainer.create({ data: { userId: ash.id, name: 'Rude' } });
  await playTry(misty);
  clock.time++;
  await admin.command('admin ban', { member: misty });
  const screen = await playTry(ash);
  const { text } = await ash.click(screen, 'Share');
  expect([screen.text, text]).toEqual([expect.stringContaining('Rude'), expect.not.stringContaining('Rude')]);
  expect(text).toContain('Ash scored');
  expect(text).toContain('**#1** of 1');
  expect((await openCard(ash)).text).not.toContain('Misty');
  expect((await misty.command('daily')).text).toContain('banned');

  await admin.command('admin unban', { member: misty });
  expect((await openCard(ash)).text).toContain(`**#2** of 2`);
});

it('names members as text, after a restart too, and shares a mention where names are hidden', async () => {
  const { ash, discord, bot, skip } = await dailyStage();
  const result = await playTry(discord.member('*Star*'));
  await bot.host.servers.change(discord.server.id, { hidesNames: true });
  const shared = await discord.member('*Star*').click(result, 'Share');
  expect(shared.text).toMatch(/<@\d+> scored/);
  await skip();
  await playTry(ash);
  const card = await openCard(ash);
  expect(card.text).toMatch(/🥇 Ash · 200[^]*\\\*Star\\\* led yesterday/);
  await ash.click(card, 'Scores');
  expect((await ash.click(card, 'Yesterday')).text).toContain('🥇 \\*Star\\* · 200');
});

it('ranks by score, then turns, then time, on pages of ten, and keeps yesterday', async () => {
  const { ash, db, discord, clock, skip } = await dailyStage();
  const screen = await playTry(ash);
  const own = await db.dailyTry.update({ where: { matchId: (await db.match.findFirst()).id }, data: { score: 150 } });
  const rivals = [
    ...Array.from({ length: 8 }, (_, index) => [160 - index, 9, 9]),
    [150, 2, 9],
    [150, 3, -1],
    [150, 3, 1],
    [149, 1, -9],
  ].map(([score, turns, later], index) => {
    const userId = discord.member(`Rival ${index}`).id;
    return { ...own, userId, matchId: userId, score, turns, endedAt: new Date(clock.time + later) };
  });
  await db.dailyTry.createMany({ data: rivals.toReversed() });

  const listed = ({ text }) => [...text.matchAll(/(Ash|Rival \d+) · \d/g)].map(([, name]) => name);
  const pages = [listed(await ash.click(screen, 'Scores')), listed(await ash.click(screen, 'Next ›'))];
  const names = rivals.map((_, index) => `Rival ${index}`);
  expect(pages).toEqual([names.slice(0, 10), ['Ash', ...names.slice(10)]]);
  expect(screen.text).toContain('You are **#11** of 13');

  await skip();
  const card = await openCard(ash);
  expect(card.text).toContain('Rival 0 led yesterday, and you were **#11** of 13');
  expect(listed(await ash.click(card, 'Scores'))).toEqual([]);
  expect(listed(await ash.click(card, 'Yesterday'))).toEqual(pages[0]);
});
