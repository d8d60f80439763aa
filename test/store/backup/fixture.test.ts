import { expect, it, onTestFinished } from 'vitest';
import { castOf, SERVER_ID } from '../../../harness/fixture-server.ts';
import { draft, playToEnd } from '../../../harness/games/classic.ts';
import { giveUp, openCalls } from '../../../harness/games/cup.ts';
import { finishTry } from '../../../harness/games/daily.ts';
import { chooseFirst, openPanel } from '../../../harness/games/gen1.ts';
import { finishGymTry } from '../../../harness/games/league.ts';
import { open } from '../../../harness/games/plants.ts';
import * as raid from '../../../harness/games/raid.ts';
import { ButtonHands } from '../../../harness/journey/button-hands.ts';
import { findWrongRaids } from '../../../harness/raid-audit.ts';
import { restore } from '../../../src/store/backup/restore.ts';
import { openStore } from '../../../src/store/open-store.ts';
import { catchUp } from '../../features/server/cup/stage-cup.ts';
import { newLocation, onServer, scratchFolder } from '../../support/database.ts';
import { expectLedgerToAddUp } from '../../support/ledger.ts';
import { MINUTE, stage } from '../../support/stage.ts';

/** The bot on a restored fixture, weeks after it was made. */
async function restored(format) {
  const location = onServer ? await newLocation() : { dataDir: await scratchFolder() };
  await restore(location, `test/fixtures/format-${format}.jsonl.gz`);
  const store = await openStore(location);
  onTestFinished(() => store.close());
  const { db } = store;
  const world = await stage({ discord: { serverId: SERVER_ID } });
  const cast = castOf(world.discord);
  await world.restart({ db });
  await world.settle();
  return { world, db, cast };
}

const show = async (member, command) => (await member.command(command)).message;

/** The games that every format has. */
async function playOnFirstGames({ world, db, cast: { red, blue, green, ...channels } }) {
  const classic = await show(red.in(channels.classic), 'battle show');
  await playToEnd(classic, [red, blue]);
  expect(classic.text).toContain('wins!');

  const gen1 = await show(green.in(channels.gen1), 'battle show');
  await chooseFirst(green, await openPanel(green, gen1));
  await world.settle();
  expect(gen1.text, 'the choice made before the backup').toContain("Red's Snorlax used **Body Slam**");
  expect((await red.command('team list')).text).toContain('Old Guard');

  const challenge = await blue.in(channels.challenge).waitFor('challenges');
  await blue.click(challenge, 'Accept');
  expect((await draft(challenge, [green, blue])).text).toMatch(/'s turn/);

  const visit = await show(red, 'safari show');
  const balls = () => Number(/(\d+) balls/.exec(visit.text)[1]);
  const before = balls();
  await red.click(visit, 'Ball');
  expect(balls()).toBe(before - 1);
  expect((await show(red, 'safari pc')).selects.length).toBeGreaterThan(0);

  const fight = await open(red, 'battle');
  await red.click(fight, 'Auto');
  expect(fight.text).toMatch(/Victory|Defeat/);

  const tower = await open(blue, 'tower');
  await blue.click(tower, 'Auto');
  expect(tower.text).toContain('Tower stage 2');
  await expectLedgerToAddUp(db);
}

// If one of these fails, the fault is in the change and not in the fixture: admins have backups like it.
it('a format-1 backup that is weeks old is restored, and every game in it plays on', async () => {
  const fixture = await restored(1);
  expect(await fixture.db.match.count({ where: { endedAt: null } }), 'matches that did not time out').toBe(6);
  await playOnFirstGames(fixture);
});

it.each([2, 3])('so is a format-%i one, with its journey, daily battle, trade, cup, ban and season', async (format) => {
  const fixture = await restored(format);
  const { world, db, cast } = fixture;
  const { red, blue, green, rocket } = cast;
  expect((await rocket.command('daily')).text).toContain('banned');
  expect((await red.command('leaderboard', { season: 1 })).text).toContain('Season 1, final table');

  const fight = await show(green, 'journey menu');
  const { id, prompt } = await db.match.findFirst({ where: { game: 'journey', endedAt: null } });
  await green.forge(fight, `1:journey:${id}:${prompt}:play.auto`);
  expect(await db.match.count({ where: { game: 'journey', endedAt: null } }), 'the button as posted then').toBe(0);
  const hands = await new ButtonHands(db, green).open();
  while (!hands.screen.text.includes('Youngster Ollie') && hands.clicks < 50) await hands.pressBlue();
  expect(hands.screen.text, 'the road leads on').toContain('Youngster Ollie');

  await finishTry(blue, (await blue.click(await show(blue, 'daily'), 'Resume')).message);
  expect(await db.dailyTry.findMany()).toMatchObject([{ userId: blue.id, outcome: 'won' }]);

  const { message: trade } = await blue.in(cast.trade).command('trade', { member: red });
  await blue.click(trade, 'Confirm');
  expect(await db.pokemon.findUnique({ where: { id: 'offered' } })).toMatchObject({
    userId: blue.id,
    nickname: 'Swap',
  });

  await world.pass(MINUTE);
  expect((await show(red.in(cast.cup), 'cup show')).text).toMatch(/Indigo Cup[^]*⚔️ Oak vs Red/);
  for (const [winner, loser] of [
    [red, cast.oak],
    [red, blue],
  ]) {
    const [call, ...others] = openCalls(cast.cup);
    expect(others).toEqual([]);
    for (const player of [winner, loser]) await player.click(call, 'Ready');
    await giveUp(loser.in(call.channel));
    await catchUp({ ...world, db });
    expect(call.labels).toContain('Back to the cup');
  }
  expect((await red.command('profile show')).text).toContain('👑 Indigo Cup · 3 players');

  await playOnFirstGames(fixture);
});

it('a format-3 one also has its language, puzzle, Today, raid and league', async () => {
  const { db, cast } = await restored(3);
  const { red, blue, green, daisy } = cast;
  expect((await daisy.command('profile settings')).text).toContain('Tes réglages');
  expect((await red.command('profile show')).text).toMatch(/Solved \d of 1/);
  expect(await db.bagLedger.count({ where: { userId: red.id, reason: 'gift' } })).toBe(1);
  expect((await red.command('today')).text).toContain('is in your bag');

  expect(await db.raidFighter.findMany({ orderBy: { userId: 'asc' } })).toMatchObject([
    { userId: red.id },
    { userId: blue.id, tries: 1 },
  ]);
  expect((await raid.finishTry(red, await show(red, 'raid'))).text).toContain('You dealt');
  expect(await findWrongRaids(db)).toEqual([]);

  expect(await db.gym.findFirst({ where: { number: 0 } })).toMatchObject({ userId: green.id });
  await finishGymTry(db, blue, await show(blue, 'league show'));
  expect(await db.gymBadge.count({ where: { userId: { in: [green.id, blue.id] } } })).toBe(2);
});
