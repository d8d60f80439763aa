// Each feature with tables has a file in test/personal-data. Its `play(world, player, typed)` leaves a row of the
// player's in each, with `typed(word)` for any name, and its `impersonal` lists those that hold nobody's data.
const FEATURES = Object.values(import.meta.glob('../personal-data/*.ts', { eager: true }));

/** Every name that {@link playEverything} types holds this, and so does its player's own. */
const MARK = 'Zq';

/** Any other table is taken to hold users' data, whatever its columns are called. */
const IMPERSONAL = FEATURES.flatMap(({ impersonal = [] }) => impersonal);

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

export const typed = (word) => `${MARK}é${word}`;

export const newPlayer = ({ discord }) => discord.member(typed('Red'));

export async function deleteData(member) {
  const { message } = await member.command('profile delete');
  return member.click(message, 'Delete everything');
}

/** Leaves the player's mark in every table, with one of each kind of match finished or still live. Returns the public boards. */
export async function playEverything(world, player) {
  const boards = {};
  for (const { play } of FEATURES) Object.assign(boards, await play?.(world, player, typed));
  await world.settle();
  return boards;
}
