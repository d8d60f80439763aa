import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client, Events, GatewayIntentBits } from 'discord.js';
import { onTestFinished } from 'vitest';
import { LocalDiscord, openPlayground } from '../../src/playground/index.ts';

export const button = (label, extra = {}) => ({ type: 2, style: 1, label, custom_id: label, ...extra });
export const row = (...components) => ({ type: 1, components });
export const option = (name, type, extra = {}) => ({ name, type, description: name, ...extra });

export async function startDiscord(options = {}) {
  const clock = { time: Date.UTC(2026, 0, 1) };
  const discord = await LocalDiscord.start({ now: () => clock.time, requestsPerSecond: Infinity, ...options });
  onTestFinished(() => discord.close());
  return { discord, clock };
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tallgrass-playground-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function startPlayground(folder = temporaryFolder()) {
  const warnings = [];
  const clock = { time: Date.now() };
  const playground = await openPlayground({
    folder,
    port: 0,
    now: () => clock.time,
    warn: (each) => warnings.push(each),
  });
  onTestFinished(() => playground.close());
  return { ...playground, folder, warnings, clock };
}

export async function logIn(discord, options = {}) {
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: discord.apiUrl }, ...options });
  onTestFinished(() => client.destroy());
  await Promise.all([once(client, Events.ClientReady), client.login(discord.token)]);
  return client;
}

/** An unmodified discord.js client with one command, /play, logged in to a fresh local Discord. */
export async function stage(options = {}) {
  const { discord, clock } = await startDiscord(options);
  const client = await logIn(discord);
  await client.application.commands.set([{ name: 'play', description: 'Play' }]);
  const ash = discord.member('Ash');

  /** Does a member's action, and returns the bot's side of it beside the member's pending outcome. */
  async function receive(act = () => ash.command('play')) {
    const arrival = once(client, Events.InteractionCreate);
    const outcome = act();
    const [interaction] = await Promise.race([arrival, outcome.then(() => arrival)]);
    return { interaction, outcome };
  }

  async function reply(payload) {
    const { interaction, outcome } = await receive();
    await interaction.reply(payload);
    return (await outcome).message;
  }

  return { discord, clock, client, ash, receive, reply, channel: client.channels.cache.get(discord.channel.id) };
}
