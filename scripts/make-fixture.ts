// Plays every game half-way through the local Discord, and saves the backup that test/store/backup/fixture.test.ts restores.
// A released fixture stands for admins' real backups, so it is never remade: a new format gets a file of its own.
import { startLocalBot } from '../harness/bot.ts';
import { stoppedClock } from '../harness/clock.ts';
import { castOf, SERVER_ID } from '../harness/fixture-server.ts';
import * as classic from '../harness/games/classic.ts';
import { signUp } from '../harness/games/cup.ts';
import { beginTry, dealNext } from '../harness/games/daily.ts';
import { chooseFirst, importTeam, openPanel } from '../harness/games/gen1.ts';
import { setOut } from '../harness/games/journey.ts';
import { beginGymTry, THEMED, winAtGym } from '../harness/games/league.ts';
import * as raid from '../harness/games/raid.ts';
import { enterZone, stockPc } from '../harness/games/safari.ts';
import { proposeTrade } from '../harness/games/trade.ts';
import { temporaryFolder } from '../harness/temporary-folder.ts';
import { openToday } from '../harness/today.ts';
import { LocalDiscord, type Member } from '../src/playground/index.ts';
import { backUp } from '../src/store/admin.ts';
import { openStore } from '../src/store/open-store.ts';

/** Raise this once the fixture of this number is released, and the tables, snapshots or events have changed. */
const FORMAT = 3;
const PASTE = 'Snorlax\n- Body Slam\n- Rest\n\nStarmie\n- Surf\n- Thunder Wave\n\nJolteon\n- Thunderbolt';

const dataDir = temporaryFolder();
const clock = stoppedClock(Date.UTC(2025, 11, 20, 12));
const { now } = clock;
const discord = await LocalDiscord.start({ now, serverId: SERVER_ID, timeoutMs: 60_000 });
const store = await openStore({ dataDir });
const bot = await startLocalBot(discord, { db: store.db, now });

const { red, blue, green, daisy, oak, rocket, ...channels } = castOf(discord);
await battles();
await safari(red.in(channels.solo));
await plantsFight(red.in(channels.solo));
await towerRun(blue.in(channels.solo));
await setOut(green.in(channels.solo));
await dailyTry(blue.in(channels.solo));
await trade(red.in(channels.trade), blue.in(channels.trade));
await oak.click(await signUp([oak, red, blue].map((member) => member.in(channels.cup))), 'Start');
await bot.settle();
await serverGames();
await oak.command('admin ban', { member: rocket });
await oak.click((await oak.command('admin season')).message!, /Close season/);

await bot.settle();
await bot.stop();
await store.close();
await discord.close();
const path = `test/fixtures/format-${FORMAT}.jsonl.gz`;
console.log(`Saved ${(await backUp({ dataDir }, path)).rows} rows to ${path}`);

async function battles(): Promise<void> {
  const rivals = [red.in(channels.classic), blue.in(channels.classic)] as const;
  await classic.playToEnd(await classic.battleMember(...rivals), rivals);
  const board = await classic.battleMember(...rivals);
  await classic.takeTurn(classic.whoseTurn(board, rivals), board);

  for (const member of [red, green]) await importTeam(member, 'Old Guard', PASTE);
  const order = { mode: 'gen1', opponent: green, team: 'Old Guard' };
  const duel = (await red.in(channels.gen1).command('battle start', order)).message!;
  await green.select((await green.click(duel, 'Accept')).message!, 'Old Guard');
  await bot.settle();
  // One player has chosen, in secret, and the other has not.
  await chooseFirst(red, await openPanel(red, duel));

  await green.in(channels.challenge).command('battle start', { opponent: blue });
}

async function safari(member: Member): Promise<void> {
  const screen = await enterZone(member);
  const next = (): string => (screen.labels.includes('Ball') ? 'Ball' : 'Walk');
  while ((await store.db.pokemon.count()) === 0) await member.click(screen, next());
  while (next() !== 'Ball') await member.click(screen, 'Walk');
}

async function plantsFight(member: Member): Promise<void> {
  await member.click((await member.command('plants seeds')).message!, 'Open all');
  const screen = (await member.command('plants battle')).message!;
  await member.click(screen, 'Fight');
  await member.click(screen, screen.labels[0]!);
  if (screen.text.includes('on whom?')) await member.click(screen, screen.labels[0]!);
}

async function towerRun(member: Member): Promise<void> {
  const screen = (await member.command('plants tower')).message!;
  for (const label of ['Fight', 'Auto']) await member.click(screen, label);
  await member.select(screen, [screen.selects[0]!.options[0]!.value]);
  await member.click(screen, 'Fight');
}

async function dailyTry(member: Member): Promise<void> {
  await dealNext(store.db, SERVER_ID);
  await chooseFirst(member, await beginTry(member), {});
}

/** What format 3 added: a home channel, Today, a language, a puzzle, the raid, the league and the queue. */
async function serverGames(): Promise<void> {
  await oak.command('admin setup', { channel: discord.channel });
  await bot.settle();
  await openToday(red);
  const puzzle = (await red.command('puzzle')).message!;
  await red.click(puzzle, puzzle.buttons[0].custom_id);
  await daisy.select((await daisy.command('profile settings')).message!, ['fr'], { menu: 'Language' });
  await daisy.command('battle queue', { format: 'ou' });

  await raid.playTry(blue);
  await chooseFirst(red, await raid.beginTry(red), {});
  await winAtGym(store.db, green, 0, THEMED);
  await chooseFirst(blue, await beginGymTry(blue, 0), {});
  await bot.settle();
}

/** One side has confirmed, and the other has not. */
async function trade(one: Member, other: Member): Promise<void> {
  await stockPc(store.db, one, [{ id: 'offered', nickname: 'Swap' }]);
  await stockPc(store.db, other, [{ id: 'wanted' }]);
  const board = await proposeTrade({ settle: () => bot.settle(), clock }, [one, ['offered']], [other, ['wanted']]);
  await one.click(board, 'Confirm');
}
