import { battleComputer, takeTurn, winByForfeit } from '../../harness/games/classic.ts';
import { chooseFirst, importTeam, openPanel } from '../../harness/games/gen1.ts';
import { fightOnAuto, open } from '../../harness/games/plants.ts';
import { catchOne, enterZone } from '../../harness/games/safari.ts';

/** Every name that {@link playEverything} types holds this, and so does its player's own. */
const MARK = 'Zq';

/** Any other table is taken to hold users' data, whatever its columns are called. A live `Match` has ids in its key alone. */
const IMPERSONAL = ['_prisma_migrations', 'Heartbeat', 'Match', 'MatchLog', 'Ranking', 'ServerSettings'];

/** The tables that hold users' ids, from the database's own catalogue. */
export async function tablesOfUsers(db) {
  const tables = await db.$queryRaw`
    SELECT table_name::text AS name, bool_or(column_name ILIKE '%userId%') AS "namesUsers"
    FROM information_schema.columns WHERE table_schema = 'public' GROUP BY 1 ORDER BY 1`;
  return tables.filter(({ name, namesUsers }) => namesUsers || !IMPERSONAL.includes(name)).map(({ name }) => name);
}

/** Each `Table.column` in the whole database in which some value matches the pattern. */
export async function columnsMatching(db, pattern) {
  const tables = await db.$queryRaw`SELECT tablename::text AS name FROM pg_tables WHERE schemaname = 'public'`;
  const searches = tables.map(
    ({ name }) =>
      `SELECT '${name}.' || c.key AS place FROM "${name}" t, json_each_text(to_json(t)) c WHERE c.value ~* $1`,
  );
  return (await db.$queryRawUnsafe(`${searches.join(' UNION ')} ORDER BY 1`, pattern)).map(({ place }) => place);
}

/** Matches the member's id and whatever they typed. The accent keeps a random id from matching by chance. */
export const tracesOf = ({ id }) => `${id}|${MARK}é`;

const typed = (word) => `${MARK}é${word}`;

export const newPlayer = ({ discord }) => discord.member(typed('Red'));

export async function deleteData(member) {
  const { message } = await member.command('profile delete');
  return member.click(message, 'Delete everything');
}

async function battleWithSavedTeams({ settle }, player, opponent) {
  await importTeam(player, typed('Team'), `${typed('Nick')} (Chansey)\n- Pound\n\nGolem\n- Tackle`);
  await importTeam(player, typed('Draft'), `${typed('Typo')} (Missingno)`);
  await importTeam(opponent, 'Hers', 'Lapras\n- Growl\n- Blizzard\n\nSecretive (Articuno)\n- Peck');
  const { message: board } = await player.command('battle start', { opponent, team: typed('Team') });
  const { message: theirs } = await opponent.click(board, 'Accept');
  await opponent.select(theirs, [/Hers/]);
  await settle();
  const own = await openPanel(player, board);
  await chooseFirst(player, own);
  await chooseFirst(opponent, theirs);
  await settle();
  await opponent.click(theirs, /Blizzard/);
  return board;
}

async function garden(world, player) {
  const { db } = world;
  await fightOnAuto(player, await open(player, 'battle'));
  // Soil and Tower prizes take hours of play to reach.
  const at = new Date(world.clock.time);
  await db.gardenCrop.create({ data: { userId: player.id, plot: 0, species: 'rose', stagesGrown: 0, since: at } });
  await db.towerPrize.create({ data: { userId: player.id, stage: 1, paidAt: at } });
  await player.click(await open(player, 'battle'), 'Fight');
}

/**
 * Leaves the player's mark in every table, with one of each kind of match finished or still live. A new table of
 * users' data must be reached from here. Returns the public boards.
 */
export async function playEverything(world, player) {
  const { discord, misty, brock } = world;
  const elsewhere = (name) => discord.server.addChannel(name);
  const finished = await winByForfeit(player, misty);
  await takeTurn(player, await battleComputer(player, { name: typed('Name'), rival: typed('Rival') }));
  await player.command('battle forfeit');
  const computer = await battleComputer(player.in(elsewhere('computer')));
  const { message: sent } = await player.command('battle start', { opponent: brock });
  const { message: received } = await misty.command('battle start', { opponent: player });
  const arena = elsewhere('gen1');
  const gen1 = await battleWithSavedTeams(world, player.in(arena), misty.in(arena));

  await enterZone(player, { name: typed('Ranger') });
  await catchOne(world, player);
  await world.db.safariCatch.updateMany({ where: { userId: player.id }, data: { nickname: typed('Pet') } });
  await garden(world, player);
  await player.click(await open(player, 'collection'), /Share/);
  // No game has a job of one member's yet.
  const at = new Date(world.clock.time);
  await world.db.job.create({
    data: {
      kind: 'later',
      key: player.id,
      userId: player.id,
      guildId: '1',
      payload: {},
      dueAt: at,
      scheduledAt: at,
      keepsTime: false,
    },
  });
  await world.settle();
  return { finished, computer, sent, received, gen1 };
}
