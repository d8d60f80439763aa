import { expect, it, onTestFinished } from 'vitest';
import { castOf, SERVER_ID } from '../../../harness/fixture-server.ts';
import { draft, playToEnd } from '../../../harness/games/classic.ts';
import { chooseFirst, openPanel } from '../../../harness/games/gen1.ts';
import { open } from '../../../harness/games/plants.ts';
import { restore } from '../../../src/store/backup/restore.ts';
import { openStore } from '../../../src/store/open-store.ts';
import { newLocation, onServer, scratchFolder } from '../../support/database.ts';
import { expectLedgerToAddUp } from '../../support/ledger.ts';
import { stage } from '../../support/stage.ts';

// If this fails, the fault is in the change and not in the fixture: admins have backups like it.
it('a format-1 backup that is weeks old is restored, and every game in it plays on', async () => {
  const location = onServer ? await newLocation() : { dataDir: await scratchFolder() };
  await restore(location, 'test/fixtures/format-1.jsonl.gz');
  const store = await openStore(location);
  onTestFinished(() => store.close());
  const { db } = store;
  const world = await stage({ discord: { serverId: SERVER_ID } });
  const { red, blue, green, ...channels } = castOf(world.discord);
  await world.restart({ db });
  await world.settle();
  const live = () => db.match.findMany({ where: { endedAt: null } });
  const show = async (member, command) => (await member.command(command)).message;
  expect(await live(), 'matches that did not time out while backed up').toHaveLength(6);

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
});
