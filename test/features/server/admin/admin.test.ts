import { ChannelType } from 'discord-api-types/v10';
import { describe, expect, it } from 'vitest';
import { battleComputer, battleMember, takeTurn } from '../../../../harness/games/classic.ts';
import { admin } from '../../../../src/features/server/admin/index.ts';
import { stageAdmin } from './stage-admin.ts';

async function stageSettings() {
  const world = await stageAdmin();
  return { ...world, panel: (await world.oak.command('admin settings')).message };
}

describe('/admin', () => {
  it('is hidden from members, and refuses them even where a server has opened it to all', async () => {
    const { ash, misty, db } = await stageSettings();
    const board = await battleComputer(ash);
    expect(ash.commands.filter(({ path }) => path.startsWith('admin'))).toEqual([]);

    const commands = Object.entries(admin.commands[0].subcommands).map(([name, { options }]) =>
      ash.command(`admin ${name}`, options.member ? { member: misty } : {}, { overridden: true }),
    );
    const clicks = Object.keys(admin.routes).map((route) => ash.forge(board, `1:admin::1:${route}`, { values: [] }));
    for (const refusal of await Promise.all([...commands, ...clicks])) {
      expect(refusal).toMatchObject({ isPrivate: true, text: expect.stringContaining('**Manage Server**') });
    }
    expect([await db.serverSettings.count(), await db.match.count({ where: { endedAt: null } })]).toEqual([0, 1]);
  });

  it('limits play to chosen channels and their threads, on this server only, across a restart', async () => {
    const { ash, oak, panel, discord, restart } = await stageSettings();
    const arena = discord.server.addChannel('arena');
    await oak.select(panel, [arena], { menu: /channels/ });
    await restart();

    for (const command of ['battle start', 'safari start', 'plants menu']) {
      expect(await ash.command(command)).toMatchObject({
        isPrivate: true,
        text: expect.stringContaining(`is played in <#${arena.id}>`),
      });
    }
    expect((await ash.command('help')).text).toContain('Pick a game');
    for (const channel of [arena, arena.addThread('duel'), discord.addServer().channel]) {
      expect((await ash.in(channel).command('battle start')).text).toContain('pick three');
    }

    await oak.select(panel, [], { menu: /channels/ });
    expect((await ash.command('battle start')).text).toContain('pick three');
  });

  it('offers stage and media channels', async () => {
    const { panel } = await stageSettings();
    const wanted = [ChannelType.GuildStageVoice, ChannelType.GuildMedia];
    expect(panel.selects[0].channel_types).toEqual(expect.arrayContaining(wanted));
  });

  it('switches pictures off on this server only, and a redrawn message loses its old one', async () => {
    const { ash, oak, panel, discord, restart } = await stageSettings();
    const { message: page } = await ash.command('plants seeds');
    await ash.click(page, 'Open all');
    expect(page.files).toHaveLength(1);

    await oak.select(panel, ['off'], { menu: /Pictures/ });
    await restart();
    const { message: redrawn } = await ash.click(page, /Menu|Back/);
    expect([redrawn, page.files, page.embeds[0].image]).toEqual([page, [], undefined]);
    expect((await ash.in(discord.addServer().channel).command('plants soil')).message.files).toHaveLength(1);

    await oak.select(panel, ['on'], { menu: /Pictures/ });
    expect((await ash.command('plants soil')).message.files).toHaveLength(1);
  });

  it('switches games off, open challenges included, and lets a battle under way finish', async () => {
    const { ash, misty, brock, oak, panel, discord } = await stageSettings();
    const board = await battleComputer(ash);
    const arena = discord.server.addChannel('arena');
    const { message: challenge } = await brock.in(arena).command('battle start', { opponent: misty });
    await oak.select(panel, ['plants'], { menu: /Games/ });

    expect(panel.text).toContain('🚫 Classic battles');
    for (const refusal of [
      await brock.in(arena).command('battle start'),
      await brock.in(arena).command('battle start', { mode: 'gen1' }),
      await misty.click(challenge, 'Accept'),
      await brock.command('safari start'),
    ]) {
      expect(refusal).toMatchObject({ isPrivate: true, text: expect.stringContaining('has switched off') });
    }
    expect((await brock.command('plants menu')).text).not.toContain('has switched off');
    expect((await takeTurn(ash, board)).text).toContain('Ash is attacking');
  });

  it.each([
    [1, 10],
    [30, 30],
  ])(
    'sets the clock to %i minutes between members, which is %i against the computer',
    async (minutes, againstComputer) => {
      const { ash, misty, oak, panel, discord, clock } = await stageSettings();
      await oak.select(panel, String(minutes), { menu: panel.selects[2] });
      expect((await battleMember(ash, misty)).text).toContain(`<t:${clock.time / 1000 + 60 * minutes}:R>`);
      expect((await battleComputer(ash.in(discord.server.addChannel('solo')))).text).toContain(
        `<t:${clock.time / 1000 + 60 * againstComputer}:R>`,
      );
    },
  );

  it('ends a battle with no result, and frees the channel', async () => {
    const { ash, misty, oak, db } = await stageSettings();
    expect((await oak.command('admin end-battle')).text).toContain('no battle going on here');
    await battleMember(ash, misty);

    expect(await oak.command('admin end-battle')).toMatchObject({
      isPrivate: false,
      text: expect.stringContaining('ended by an admin'),
    });
    expect(await db.match.findFirstOrThrow()).toMatchObject({ endReason: 'admin', winner: null, liveKey: null });
  });
});
