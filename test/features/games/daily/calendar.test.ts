import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../../harness/clock.ts';
import { beginTry, dealNext, finishTry, openCard, playTry } from '../../../../harness/games/daily.ts';
import { between, pick, Rng } from '../../../../src/engines/rng.ts';
import { dayAt, endOf, inTimeZone, UTC } from '../../../../src/host/calendar.ts';
import { adminOf } from '../../server/admin/stage-admin.ts';
import { dailyStage } from './stage-daily.ts';

const dayOf = (date) => Date.parse(date) / DAY;
const setZone = (world, timezone) => adminOf(world).command('admin settings', { timezone });
const streakAfterTry = async (member) => Number(/(\d+)-day streak/.exec((await playTry(member)).text)[1]);

describe('a day', () => {
  it.each([
    ['UTC', '2026-03-08', '2026-03-09T00:00Z'],
    ['America/Los_Angeles', '2026-03-07', '2026-03-08T08:00Z'],
    ['America/Los_Angeles', '2026-03-08', '2026-03-09T07:00Z'],
    ['Asia/Kathmandu', '2026-03-08', '2026-03-08T18:15Z'],
    ['Pacific/Kiritimati', '2026-12-31', '2026-12-31T10:00Z'],
    // The clocks go from 23:59 to 01:00.
    ['America/Santiago', '2026-09-05', '2026-09-06T04:00Z'],
  ])('in %s, %s ends at %s', (timeZone, date, end) => {
    expect(endOf({ ...UTC, timeZone }, dayOf(date))).toEqual(new Date(end));
  });

  it('is never begun, cut short or repeated by a change of zone, and many changes gain none', () => {
    const zones = [
      'UTC',
      'America/Los_Angeles',
      'Asia/Tokyo',
      'Asia/Kathmandu',
      'Pacific/Kiritimati',
      'Pacific/Pago_Pago',
    ];
    const rng = Rng.seeded(1);
    let [calendar, now] = [UTC, Date.UTC(2026, 0, 1)];
    for (let step = 0; step < 1000; step++) {
      const today = dayAt(calendar, now);
      const changed = inTimeZone(calendar, pick(rng, zones), now);
      const end = endOf(changed, today).getTime();
      expect([dayAt(changed, now), dayAt(changed, end - 1), endOf(changed, today - 1)]).toEqual([
        today,
        today,
        endOf(calendar, today - 1),
      ]);
      expect(end).toBeGreaterThanOrEqual(endOf(calendar, today).getTime());
      expect(dayAt(changed, end)).toBeGreaterThan(today);
      expect(Math.abs(today - Math.floor(now / DAY))).toBeLessThanOrEqual(1);
      [calendar, now] = [changed, now + between(rng, 0, 30 * 60) * MINUTE];
    }
  });
});

describe('a streak', () => {
  it('lasts from 3 pm to 5 pm the next day in California', async () => {
    const world = await dailyStage();
    expect((await setZone(world, 'los angeles')).text).toContain('`America/Los_Angeles`');
    await world.skip(11 * HOUR);
    await playTry(world.ash);
    await world.skip(26 * HOUR);
    expect(await streakAfterTry(world.ash)).toBe(2);
  });

  it.each([26, 24 * 5])('outlasts an outage of %i hours, and then ends on a day that is missed', async (hours) => {
    const { ash, misty, db, discord, restart, skip } = await dailyStage();
    for (const member of [ash, misty]) await playTry(member);
    await skip(11 * HOUR);
    await dealNext(db, discord.server.id);
    await restart({ downMs: hours * HOUR });
    expect((await openCard(ash)).text).toContain('1-day streak');
    expect(await streakAfterTry(ash)).toBe(2);
    await skip(3 * DAY);
    expect([await streakAfterTry(ash), await streakAfterTry(misty)]).toEqual([1, 1]);
  });

  it('outlasts an outage that no heartbeat has recorded yet', async () => {
    const { ash, db, discord, clock } = await dailyStage();
    await playTry(ash);
    await dealNext(db, discord.server.id);
    clock.time += 2 * DAY;
    expect(await streakAfterTry(ash)).toBe(2);
  });

  it('outlasts a day with an hour down on which others played, but not one with a short restart', async () => {
    const { ash, misty, restart, skip } = await dailyStage();
    await playTry(ash);
    for (const [downMs, streak] of [
      [HOUR, 2],
      [5 * MINUTE, 1],
    ]) {
      await skip();
      await playTry(misty);
      await restart({ downMs });
      await skip();
      expect(await streakAfterTry(ash)).toBe(streak);
    }
  });

  it('outlasts days on which the daily battle was off', async () => {
    const world = await dailyStage();
    const oak = adminOf(world);
    await playTry(world.ash);
    const { message: panel } = await oak.command('admin settings');
    await oak.select(panel, [], { menu: /Games/ });
    await world.skip(3 * DAY);
    await oak.select(panel, ['daily'], { menu: /Games/ });
    await world.skip();
    expect(await streakAfterTry(world.ash)).toBe(2);
  });
});

describe('a change of time zone', () => {
  it.each(['Pacific/Kiritimati', 'Pacific/Pago_Pago'])(
    'to %s gives no try and takes none, and streaks go on',
    async (zone) => {
      const world = await dailyStage();
      const { ash, misty, skip } = world;
      await playTry(ash);
      await setZone(world, zone);
      await skip(11 * HOUR);
      expect((await openCard(ash)).labels).not.toContain('Fight');
      expect((await playTry(misty)).text).toContain('**#2** of 2');
      await skip(zone === 'Pacific/Kiritimati' ? 2 * HOUR : 13 * HOUR);
      expect(await streakAfterTry(ash)).toBe(2);
    },
  );

  it('excuses the short day that it makes', async () => {
    const world = await dailyStage();
    await playTry(world.ash);
    await setZone(world, 'Tokyo');
    await world.skip(28 * HOUR);
    expect(await streakAfterTry(world.ash)).toBe(2);
  });

  it('keeps a try open for as long as its day has become, and then closes it', async () => {
    const world = await dailyStage();
    const { ash, misty, db, skip } = world;
    const [his, hers] = [await beginTry(ash), await beginTry(misty)];
    await misty.click(hers, 'Swift');
    await setZone(world, 'America/Los_Angeles');
    await skip(14 * HOUR);
    expect((await finishTry(ash, his)).text).toContain('200 points');
    await skip(8 * HOUR);
    expect(await db.dailyTry.findFirst({ where: { userId: misty.id } })).toMatchObject({ outcome: 'unfinished' });
  });

  it('is suggested by city, and refused for what is no zone', async () => {
    const world = await dailyStage();
    for (const typed of ['Narnia', '+05:07']) expect((await setZone(world, typed)).text).toContain('not a time zone');
    expect((await setZone(world, 'Kolkata')).text).toMatch(/Asia\/(Calcutta|Kolkata)/);
    const { choices } = await adminOf(world).autocomplete('admin settings', { timezone: 'new y' });
    expect(choices).toMatchObject([{ value: 'America/New_York' }]);
  });
});

it("drops a day's teams after 30 days, and keeps its result and the next battle", async () => {
  const { ash, db, skip, clock } = await dailyStage();
  const result = await playTry(ash);
  const kept = async () =>
    (await db.dailyBattle.findMany({ orderBy: { number: 'asc' } })).map(({ deal }) => deal !== null);
  await skip(30 * DAY);
  expect(await kept()).toEqual([true, true]);
  await skip();
  expect(await kept()).toEqual([false, true]);
  expect((await ash.click(result, 'Share')).text).toMatch(/#1[^]*200 points/);
  clock.time -= 31 * DAY;
  expect((await openCard(ash)).text).toContain('Daily #1');
});
