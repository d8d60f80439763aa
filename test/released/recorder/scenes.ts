import * as classic from '../../../harness/games/classic.ts';
import { canChoose, chooseFirst, importTeam, openPanel } from '../../../harness/games/gen1.ts';
import { endow, fightOnAuto, FULL_BLOOM, open, takeTurn } from '../../../harness/games/plants.ts';
import { catchOne, enterZone, lineUpThrow, stockPc } from '../../../harness/games/safari.ts';
import { sql } from '../rows.ts';
import { controlsOf, TEAMS } from './tape.ts';

/** Leaves a server in the middle of everything, with a message on screen for every kind of control. */
export async function setScenes(stage) {
  for (const scene of [teams, battles, safari, plants, lookups]) await scene(stage);
  await stage.world.settle();
}

async function teams({ members: { Red, Blue, Green } }) {
  await importTeam(Red, 'Old Guard', TEAMS.Red);
  await importTeam(Blue, 'Old Guard', TEAMS.Blue);
  await importTeam(Red, 'Old Guard', TEAMS.Blue);
  await Red.command('team list');
  await Red.command('team build');
  await Green.command('team list');
}

async function battles({ world, members: { Red, Blue, Green, Gold, Silver, Crystal, Ruby }, channels }) {
  const rivals = [Red.in(channels.finished), Blue.in(channels.finished)];
  await classic.playToEnd(await classic.battleMember(...rivals), rivals);
  const solo = await classic.battleComputer(Green.in(channels.finished), { name: 'Leaf', rival: 'Gary' });
  await classic.takeTurn(Green, solo);
  await Green.in(channels.finished).command('battle forfeit');

  const { message: quick } = await Green.in(channels.finished).command('battle start', { mode: 'gen1', size: 1 });
  while (canChoose(quick)) await chooseFirst(Green, quick);
  await Ruby.click(
    (await Crystal.in(channels.finished).command('battle start', { opponent: Ruby })).message,
    'Decline',
  );

  await Crystal.command('battle start', { opponent: Ruby });
  const board = await classic.battleMember(Red.in(channels.classic), Blue.in(channels.classic));
  await classic.takeTurn(classic.whoseTurn(board, [Red, Blue]), board);
  await Gold.in(channels.classic).command('battle start');
  await Gold.in(channels.hand).command('battle start');
  await Green.in(channels.computer).command('battle start', { mode: 'gen1', difficulty: 'easy', size: 6 });

  const order = { mode: 'gen1', opponent: Blue, team: 'Old Guard' };
  const { message: duel } = await Red.in(channels.gen1).command('battle start', order);
  await Blue.select((await Blue.click(duel, 'Accept')).message, 'Old Guard');
  await world.settle();
  await openPanel(Blue, duel);
  // One player has chosen, in secret, and the other has not.
  await chooseFirst(Red, await openPanel(Red, duel));

  await Blue.click((await Red.in(channels.challenge).command('battle start', order)).message, 'Accept');
  const { message: overtaken } = await Gold.in(channels.busy).command('battle start', { opponent: Silver });
  await classic.battleComputer(Green.in(channels.busy));
  await Silver.click(overtaken, 'Accept');
  await Silver.click((await Green.in(channels.draft).command('battle start', { opponent: Silver })).message, 'Accept');
}

async function safari({ world, members: { Red, Blue, Green, Gold, Silver } }) {
  await stockPc(
    world.db,
    Red,
    Array.from({ length: 27 }, (_, index) => ({ species: 111 + (index % 3) })),
  );
  await enterZone(Red, { name: 'Red' }).then((stale) => stale.delete());
  await Red.click(await catchOne(world, Red), 'Share catch');
  await sql(world, `UPDATE "SafariTrainer" SET "sharedAt" = "sharedAt" - interval '1 day'`);
  await Red.command('safari pc');
  await enterZone(Blue, { name: 'Blue' }).then((stale) => stale.delete());
  await lineUpThrow(world, Blue, 'catch');
  await enterZone(Green, { name: 'Green' }).then((stale) => stale.delete());
  (await catchOne(world, Green)).delete();
  await Green.command('safari leave');
  await Gold.command('safari start');
  await Silver.command('safari start', { name: 'Silver' });
  await Gold.command('safari odds');
}

async function plants({ world, members: { Red, Blue, Green, Gold, Silver, Crystal, Ruby } }) {
  const { message: fight } = await Red.click(await open(Red, 'battle'), 'Fight');
  while (!controlsOf(fight).some(({ custom_id: id }) => id.includes(':aim'))) await takeTurn(Red, fight);
  await Blue.click(await open(Blue, 'tower'), 'Fight');

  await endow(world, Green, FULL_BLOOM);
  await fightOnAuto(Green, await open(Green, 'tower'));

  const items = { water: 5000, fertilizer: 500, tower: 2, general: 2, plot: 2 };
  await endow(world, Gold, { ...FULL_BLOOM, items: { ...items, 'plant:rose': 5 } });
  await fightOnAuto(Gold, await open(Gold, 'battle'));
  const since = new Date(world.clock.time - 7 * 24 * 3_600_000);
  await world.db.gardenCrop.createMany({
    data: [0, 5].map((stagesGrown, plot) => ({ userId: Gold.id, plot, species: 'rose', stagesGrown, since })),
  });
  for (const place of ['menu', 'soil', 'seeds', 'tower', 'battle']) await open(Gold, place);
  await open(Gold, 'roster', { plant: 'rose' });

  await endow(world, Silver, { plants: ['rose'], growth: { level: 20 }, items: { ...items, 'plant:rose': 20 } });
  await open(Silver, 'roster', { plant: 'rose' });

  const pulls = await open(Crystal, 'seeds');
  await Crystal.click(pulls, 'Open all');
  await Crystal.click(pulls, /Share/);

  // Only a fight that can't be read offers to be closed.
  (await Ruby.click(await open(Ruby, 'battle'), 'Fight')).message.delete();
  await sql(
    world,
    `UPDATE "Match" SET snapshot = '{}' WHERE game = 'plants' AND id IN (SELECT "matchId" FROM "Seat" WHERE "userId" = $1)`,
    [Ruby.id],
  );
  await open(Ruby, 'battle');
}

async function lookups({ world, members: { Red, Oak } }) {
  const reachedAt = new Date(world.clock.time);
  const { guildId, board } = await world.db.score.findFirstOrThrow({
    where: { userId: Red.id, board: { contains: 'classic' } },
  });
  await world.db.score.createMany({
    data: Array.from({ length: 12 }, (_, index) => ({
      guildId,
      board,
      userId: `${BigInt(Red.id) + 100n + BigInt(index)}`,
      score: 900 + index,
      reachedAt,
    })),
  });
  await Red.command('leaderboard');
  await Red.command('help');
  await Red.command('profile delete');
  await Red.command('pokedex', { pokemon: 'Eevee' });
  await Red.command('matchup', { first: 'Tauros', second: 'Snorlax', rules: 'full' });
  await Red.command('tournament', { rules: 'power' });
  await Red.waitFor(
    (message) =>
      message.files.some(({ name }) => /tournament|ranking/.test(name)) ||
      message.buttons.some(({ custom_id: id }) => id?.startsWith('1:tournament:')),
  );
  const { message: settings } = await Oak.command('admin settings');
  const clock = settings.selects.find(({ custom_id: id }) => id.includes(':clock'));
  await Oak.forge(settings, clock.custom_id, { values: [clock.options.at(-1).value] });
}
