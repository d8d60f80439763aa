import { inspect } from 'node:util';
import { describe, expect, it } from 'vitest';
import { parseSettings } from '../../src/cli/settings.ts';
import { features } from '../../src/features/index.ts';
import { stage } from '../support/stage.ts';

const settingsFor = (discord, env) =>
  parseSettings({ DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, ...env });

describe('commands', () => {
  it('are registered only when they have changed, and work in servers only', async () => {
    const { discord, restart } = await stage();
    await restart();
    expect(discord.counts.putCommands).toBe(1);
    expect(
      new Set(
        discord.requests.find(({ route }) => route === 'putCommands').body.map(({ contexts }) => String(contexts)),
      ),
    ).toEqual(new Set(['0']));

    const command = { name: 'new', description: 'A new command', subcommands: {} };
    await restart({ features: [...features, { name: 'new', commands: [command] }] });
    expect(discord.counts.putCommands).toBe(2);
  });

  it("leave the application's Entry Point command as it is, since Discord refuses to drop it", async () => {
    const { discord, restart, ash } = await stage();
    const { commands } = discord.world;
    commands.addEntryPoint();
    const { version: _, ...launch } = commands.list.at(-1);
    expect(() => commands.replace(commands.list.slice(0, -1))).toThrow('Entry Point');
    await restart();
    expect(discord.counts.putCommands).toBe(1);

    await restart({ features: features.filter(({ name }) => name !== 'pokedex') });
    expect(commands.list.map(({ name }) => name)).not.toContain('pokedex');
    expect(commands.list.at(-1)).toMatchObject({ ...launch, handler: 2 });
    expect(ash.commands.map(({ name }) => name)).not.toContain('launch');
  });

  it('go to one server with DISCORD_GUILD_ID, once', async () => {
    const serverId = '123456789012345678';
    const { discord, restart } = await stage({ env: { DISCORD_GUILD_ID: serverId }, discord: { serverId } });
    await restart();
    expect(discord.requests.filter(({ method }) => method === 'PUT').map(({ path }) => path)).toEqual([
      expect.stringContaining(`/guilds/${serverId}/`),
    ]);
    expect(discord.member('Ash', discord.addServer().channel).commands).toEqual([]);

    await expect(
      restart({ settings: settingsFor(discord, { DISCORD_GUILD_ID: '999999999999999999' }) }),
    ).rejects.toThrow(/not in the server.*invite it/);
  });
});

describe('the gateway', () => {
  it('opens as many shards as the local Discord recommends, and hears each', async () => {
    const { discord } = await stage({ discord: { recommendedShards: 2 } });
    expect(discord.gateway.connectedShards).toHaveLength(2);
    for (const shard of [0, 1]) {
      const member = discord.member('Ash', discord.addServer({ shard: [shard, 2] }).channel);
      expect((await member.command('help')).text).toContain('Pick a game');
    }
  });

  it("is left alone when the day's logins are nearly used up", async () => {
    const { discord, restart } = await stage();
    discord.application.sessionStartLimit.remaining = 5;
    await expect(restart()).rejects.toThrow(/Only 5 .* logins.*reset the token/);
    expect(discord.gateway.identifies).toBe(1);
  });

  it('is not tried again after Discord closes it for a bad token', async () => {
    const { discord, errors } = await stage();
    discord.gateway.drop({ code: 4004 });
    await expect.poll(() => errors.length).toBe(1);
    expect(errors.splice(0)[0].message).toContain('rejected DISCORD_TOKEN');
    expect(discord.gateway.identifies).toBe(1);
  });

  it('keeps no member or message that it hears of', async () => {
    const { discord, bot } = await stage();
    const members = Array.from({ length: 20 }, (_, number) => discord.member(`Member ${number}`));
    for (const member of members) await member.command('help');
    const held = inspect(bot.gateway, { depth: null, maxArrayLength: null });
    expect(held).toContain(discord.token);
    expect(members.filter(({ id }) => held.includes(id))).toEqual([]);
  });

  it('warns of a forgotten interactions endpoint', async () => {
    const { logs } = await stage({ discord: { interactionsEndpointUrl: 'https://old.example/interactions' } });
    expect(logs.filter(({ msg }) => msg.includes('Interactions Endpoint URL'))).toHaveLength(1);
  });
});
