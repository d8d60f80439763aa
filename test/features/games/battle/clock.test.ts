import { describe, expect, it } from 'vitest';
import { battleComputer, battleMember, takeTurn, whoseTurn } from '../../../../harness/games/classic.ts';
import { MINUTE, SECOND, stage } from '../../../support/stage.ts';

async function duelUnderWay({ ash, misty }) {
  const board = await battleMember(ash, misty);
  await takeTurn(whoseTurn(board, [ash, misty]), board);
  const idle = whoseTurn(board, [ash, misty]);
  return { board, idle, other: idle === ash ? misty : ash };
}

describe('the turn clock', () => {
  it('pings the idle member once at half time, and gives the battle to the other at three minutes', async () => {
    const world = await stage();
    const { board, idle, other } = await duelUnderWay(world);
    const pings = () => world.discord.channel.messages.filter((message) => message !== board);

    await world.pass(90 * SECOND - 1);
    expect(pings()).toEqual([]);
    await world.pass(1);
    expect(pings().map(({ pinged }) => pinged)).toEqual([[idle.id]]);
    expect(pings()[0].text).toContain(board.link);

    await world.pass(90 * SECOND - 1);
    expect(board.text).not.toContain('wins!');
    await world.pass(1);
    expect(board.text).toContain(`**${other.name} wins!** ${idle.name} ran out of time.`);
    expect(pings()).toEqual([]);
    expect(world.discord.counts.createMessage).toBe(1);
  });

  it.each([
    ['moves', ({ idle, board }) => takeTurn(idle, board)],
    ['gives up', ({ idle }) => idle.command('battle forfeit')],
  ])('takes the ping down when the member %s, even after a restart', async (_, act) => {
    const world = await stage();
    const duel = await duelUnderWay(world);
    await world.pass(90 * SECOND);
    const ping = world.discord.channel.messages.find(({ text }) => text.includes("it's your move"));
    await world.restart();
    expect(ping.isDeleted).toBe(false);
    await act(duel);
    await world.settle();
    expect(ping.isDeleted).toBe(true);
  });

  it('allows ten minutes against the computer, afresh for each turn', async () => {
    const { ash, pass } = await stage();
    const board = await battleComputer(ash);
    await pass(4 * MINUTE);
    await takeTurn(ash, board);
    await pass(10 * MINUTE - 1);
    expect(board.text).toContain("Ash's turn");
    await pass(1);
    expect(board.text).toContain('**Gary wins!** Ash ran out of time.');
  });

  it('only cancels before the first turn, and frees the channel', async () => {
    const { ash, misty, brock, pass, db } = await stage();
    const board = await battleMember(ash, misty);
    await pass(3 * MINUTE);
    expect(board.text).toContain('Battle cancelled');
    expect(await db.match.findFirstOrThrow()).toMatchObject({ endReason: 'expired', winner: null });
    expect((await brock.command('battle start')).isPrivate).toBe(false);
  });

  it("gives back the bot's own downtime, and shows the new deadline", async () => {
    const world = await stage();
    const { board } = await duelUnderWay(world);
    await world.pass(MINUTE);
    await world.restart({ downMs: 60 * MINUTE });
    expect(board.text).toContain(`<t:${(world.clock.time + 2 * MINUTE) / 1000}:R>`);

    await world.pass(2 * MINUTE - 1);
    expect(board.text).not.toContain('wins!');
    await world.pass(1);
    expect(board.text).toContain('ran out of time');
  });

  it('stands still while the gateway is down', async () => {
    const world = await stage();
    const { board } = await duelUnderWay(world);
    world.discord.gateway.drop({ stayDown: true });
    await expect.poll(() => world.bot.gateway.readyShards().ids).toEqual([]);
    await world.pass(4 * MINUTE);
    world.discord.gateway.restore();
    await expect.poll(() => world.bot.gateway.readyShards().ids).toEqual([0]);
    await world.settle();
    expect(board.text).toContain(`<t:${(world.clock.time + 3 * MINUTE) / 1000}:R>`);
  });

  it('does not run out while Discord is out of reach, though the gateway has not noticed', async () => {
    const world = await stage();
    const { board } = await duelUnderWay(world);
    await world.pass(2 * MINUTE);
    const recover = world.discord.fail('editMessage', 503, { times: Infinity });
    await world.pass(MINUTE + 10 * SECOND);
    recover();
    await world.pass(2 * MINUTE);
    expect(board.text).not.toContain('wins!');
  });

  it('does not run on a turn that never reached the board', async () => {
    const world = await stage();
    const { board, idle } = await duelUnderWay(world);
    const story = () => board.text.match(/^> .*/gm).join();
    const before = story();
    world.discord.fail('callback', 10062);
    const recover = world.discord.fail('editMessage', 50001, { times: Infinity });
    await takeTurn(idle, board, { timeoutMs: 1 });
    await expect.poll(() => world.logs.some(({ failure }) => failure === 'expired')).toBe(true);

    await world.pass(4 * MINUTE);
    recover();
    await world.pass(2 * MINUTE);
    expect(story()).not.toBe(before);
    expect(await world.db.match.findFirstOrThrow()).toMatchObject({ endedAt: null, redrawAt: null });
  });
});
