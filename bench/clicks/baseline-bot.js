// The least that a bot can do and still save a click: one read, and one write that swaps and logs, through raw pg.
import { Client, Events, GatewayIntentBits, MessageFlags } from 'discord.js';
import pg from 'pg';

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
await pool.query(`
  CREATE TABLE IF NOT EXISTS baseline_match (id text PRIMARY KEY, revision int NOT NULL, state json NOT NULL);
  CREATE TABLE IF NOT EXISTS baseline_log (id text, revision int, events json NOT NULL, PRIMARY KEY (id, revision))`);

/** About the size of a classic battle's snapshot. */
const STATE = JSON.stringify({ turns: 0, hands: 'x'.repeat(650) });

const screen = (id, revision) => ({
  content: `Turn ${revision}`,
  components: [
    { type: 1, components: [{ type: 2, style: 1, label: 'Attack', custom_id: `1:battle:${id}:${revision}:play` }] },
  ],
});

async function start(interaction) {
  if (interaction.options.getSubcommand() === 'show')
    return interaction.reply({ content: 'None', flags: MessageFlags.Ephemeral });
  await pool.query('INSERT INTO baseline_match VALUES ($1, 0, $2)', [interaction.id, STATE]);
  return interaction.reply(screen(interaction.id, 0));
}

async function click(interaction) {
  const id = interaction.customId.split(':')[2];
  const [{ revision, state }] = (await pool.query('SELECT revision, state FROM baseline_match WHERE id = $1', [id]))
    .rows;
  await pool.query(
    `WITH swapped AS (UPDATE baseline_match SET revision = $2 + 1, state = $3 WHERE id = $1 AND revision = $2 RETURNING id, revision)
     INSERT INTO baseline_log SELECT id, revision, $4 FROM swapped`,
    [id, revision, JSON.stringify({ ...state, turns: state.turns + 1 }), '[{"type":"hit"}]'],
  );
  await interaction.update(screen(id, revision + 1));
}

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });
client.on(
  Events.InteractionCreate,
  (interaction) => void (interaction.isButton() ? click(interaction) : start(interaction)),
);
client.once(Events.ClientReady, () => {
  const mode = { type: 3, name: 'mode', description: 'Ignored' };
  const options = ['start', 'show'].map((name) => ({ type: 1, name, description: name, options: [mode] }));
  void client.application.commands
    .set([{ name: 'battle', description: 'Baseline', options }])
    .then(() => console.log('The baseline is ready'));
});
await client.login(process.env.DISCORD_TOKEN);
