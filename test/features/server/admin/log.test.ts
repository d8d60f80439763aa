import { expect, it } from 'vitest';
import { battleMember, winByForfeit } from '../../../../harness/games/classic.ts';
import { signUp } from '../../../../harness/games/cup.ts';
import { deleteData } from '../../../support/personal-data.ts';
import { catchUp } from '../cup/stage-cup.ts';
import { askToVoid, closeSeason, keepLog, stageAdmin } from './stage-admin.ts';

const linesIn = ({ messages }) =>
  messages.map(({ content }) => content.split('\n')[0].replaceAll(/\(https[^)]*\)/g, ''));

it('records each thing that an admin does once, pings nobody, and leaves out what changed nothing', async () => {
  const world = await stageAdmin();
  const { ash, misty, brock, oak, discord, settle } = world;
  const log = await keepLog(oak);
  const { message: panel } = await oak.command('admin settings');
  const choose = (menu, values) => oak.select(panel, values, { menu: panel.selects[menu] });
  const games = panel.selects[1].options.map(({ value }) => value);
  const [here, A, M, B] = [`<#${discord.channel.id}>`, ...[ash, misty, brock].map(({ id }) => `<@${id}>`)];
  const expected = [`<@${oak.id}> started this log of what admins do.`];
  const step = async (line, action, by = oak) => {
    await settle();
    await action();
    await catchUp(world);
    if (line) expected.push(`<@${by.id}> ${line}`);
  };

  await step(`limited play to ${here}.`, () => choose(0, [discord.channel]));
  await step('switched **Cups held by any member** off.', () =>
    choose(
      1,
      games.filter((id) => id !== 'member-cups'),
    ),
  );
  await step('switched **Cups held by any member** on.', () => choose(1, games));
  await step('set the turn clock to 5 minutes.', () => choose(2, ['5']));
  await step(undefined, () => choose(2, ['5']));
  await step('switched pictures off.', () => choose(3, ['off']));
  await step(`switched sightings on, in ${here}.`, async () =>
    oak.select((await oak.command('admin sightings')).message, [discord.channel]),
  );
  await step(`banned ${B}.`, () => oak.command('admin ban', { member: brock }));
  await step(undefined, () => oak.command('admin ban', { member: brock }));
  await step(`unbanned ${B}.`, () => oak.command('admin unban', { member: brock }));
  await battleMember(ash, misty);
  await step(`ended [a battle] of ${A} and ${M} with no result.`, () => oak.command('admin end-battle'));
  await winByForfeit(ash, misty);
  await step(`voided a battle: ${A} (+53) beat ${M} (−53) in Classic, <t:${world.clock.time / 1000}:R>.`, async () =>
    oak.clickMany(await askToVoid(oak, /Ash/), 'Void it', 2),
  );
  await winByForfeit(ash, misty);
  await step('closed season 1.', () => closeSeason(oak));
  await signUp([ash, misty, brock]);
  await step(`started the cup in ${here}.`, () => oak.command('cup start'));
  await step(
    `ruled that ${M} beat ${B} in the cup in ${here} (Semi-final).`,
    () => ash.command('cup result', { winner: misty, loser: brock }),
    ash,
  );
  await step(`ruled that ${B} beat ${M} in the cup in ${here} (Semi-final).`, () =>
    oak.command('cup result', { winner: brock, loser: misty }),
  );
  await step(`called off the cup in ${here}.`, () => oak.command('cup cancel'));
  await step("set members' names to be hidden.", () => choose(4, ['hidden']));
  await step('switched this log off.', async () => oak.select((await oak.command('admin log')).message, []));
  await step(undefined, () => oak.command('admin ban', { member: brock }));

  expect(linesIn(log)).toEqual(expected);
  expect(log.messages.flatMap(({ pinged }) => pinged)).toEqual([]);
});

it("posts a line once through a kill, a lost answer and its admin's erasure", async () => {
  const { ash, oak, discord, restart, settle, pass } = await stageAdmin();
  const log = await keepLog(oak);
  await settle();
  discord.fail('createMessage', 50001, { after: true });
  await oak.command('admin ban', { member: ash });
  await deleteData(oak);
  await restart();
  await pass(20_000);
  expect([discord.counts.createMessage, linesIn(log).slice(1)]).toEqual([3, [`<@${oak.id}> banned <@${ash.id}>.`]]);
});

it('repeats a line, with its first time, rather than lose it when Discord has forgotten the first try', async () => {
  const { ash, oak, discord, restart, settle, pass } = await stageAdmin();
  const log = await keepLog(oak);
  await settle();
  discord.fail('createMessage', 50001, { after: true });
  await oak.command('admin ban', { member: ash });
  await settle();
  await restart({ downMs: 10 * 60_000 });
  await pass(20_000);
  const [, first, ...repeats] = log.messages.map(({ content }) => content);
  expect([first, repeats]).toEqual([expect.stringContaining(`banned <@${ash.id}>`), [first]]);
});

it('refuses a channel that it cannot post in', async () => {
  const { oak, discord, db } = await stageAdmin();
  const closed = discord.server.addChannel('closed');
  closed.deny('SendMessages');
  const { text } = await oak.select((await oak.command('admin log')).message, [closed]);
  expect([text, await db.serverSettings.count()]).toEqual([expect.stringContaining('**Send Messages**'), 0]);
});

it.each([
  ['its channel is deleted', (log) => log.delete(), 'no longer exists'],
  ['a permission is lost', (log) => log.deny('SendMessages'), '**Send Messages**'],
])('holds nothing up, gives up and says why when %s', async (_, harm, cause) => {
  const { ash, oak, db, clock, settle } = await stageAdmin();
  const log = await keepLog(oak);
  await settle();
  harm(log);
  expect((await oak.command('admin ban', { member: ash })).text).toContain('is banned');
  let tries = 0;
  for (let job; (job = await db.job.findFirst()) && tries < 10; tries++) {
    clock.time = job.dueAt.getTime();
    await settle();
  }
  expect([await db.job.count(), (await oak.command('admin log')).text]).toEqual([0, expect.stringContaining(cause)]);
});

it('catches up when a lost permission is given back', async () => {
  const { oak, settle, pass } = await stageAdmin();
  const log = await keepLog(oak);
  log.deny('SendMessages');
  await settle();
  log.allow('SendMessages');
  await pass(20_000);
  expect(log.messages).toHaveLength(1);
});
