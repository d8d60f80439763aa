import { describe, expect, it } from 'vitest';
import { canChoose, chooseFirst, duel, importTeam, openPanel } from '../../../../../harness/games/gen1.ts';
import { MINUTE, stage } from '../../../../support/stage.ts';

/** A duel in which Ash has chosen and Misty has not. */
async function halfChosen() {
  const world = await stage();
  const { ash, misty, settle } = world;
  await importTeam(ash, 'Wall', 'Shelly (Cloyster)\n- Withdraw\n- Clamp');
  await importTeam(misty, 'Wall', 'Chansey\n- Reflect\n- Pound');
  const { message: board } = await ash.command('battle start', { team: 'Wall', opponent: misty });
  const { message: hers } = await misty.click(board, 'Accept');
  await misty.select(hers, ['Wall']);
  await settle();
  const his = await openPanel(ash, board);
  await chooseFirst(ash, his);
  await settle();
  const resolve = async () => {
    await chooseFirst(misty, hers);
    await settle();
  };
  return { ...world, board, his, hers, resolve };
}

const clockOf = ({ text }) => /<t:\d+:R>/.exec(text)[0];

describe('a private panel', () => {
  it('is refreshed by a bot that has restarted between the two choices, with the time that was lost', async () => {
    const { restart, board, his, hers, resolve } = await halfChosen();
    const before = clockOf(hers);
    await restart({ downMs: 5 * MINUTE });
    expect(clockOf(hers)).not.toBe(before);
    expect(clockOf(hers)).toBe(clockOf(board));
    await resolve();
    expect([his.text.includes('Turn 1'), canChoose(his)]).toEqual([true, true]);
  });

  it('shows a turn that resolves after 16 minutes of downtime, at a press of Refresh or from the board', async () => {
    const { ash, restart, discord, board, his, hers, resolve } = await halfChosen();
    await restart({ downMs: 16 * MINUTE });
    await resolve();
    expect([board, hers, his].map(({ text }) => text.includes('Turn 1'))).toEqual([true, true, false]);
    expect(discord.refused).toEqual([]);

    await ash.click(his, 'Refresh');
    expect(his.text).toContain('used **Withdraw**');
    expect(canChoose(await openPanel(ash, board))).toBe(true);
  });

  it('is the latest one opened; an older one catches up when clicked, and makes no stale move', async () => {
    const { ash, misty, db, board, his, hers, settle } = await halfChosen();
    const reopened = await openPanel(misty, board);
    await chooseFirst(misty, reopened);
    await settle();
    expect(hers.text).not.toContain('Turn 1');

    await chooseFirst(misty, hers);
    expect(hers.text).toContain('Turn 1');
    expect((await db.match.findFirst()).snapshot.pending).toEqual([null, null]);
    await chooseFirst(misty, hers);
    await chooseFirst(ash, his);
    await settle();
    expect(hers.text).toContain('Turn 2');
  });

  it('is tried again at half time if Discord was down, and given up on if it was dismissed', async () => {
    const { ash, discord, pass, his, resolve, settle } = await halfChosen();
    const recover = discord.fail('editReply', 500, { times: Infinity });
    await resolve();
    recover();
    expect(canChoose(his)).toBe(false);
    await pass(1.5 * MINUTE);
    expect(canChoose(his)).toBe(true);

    await chooseFirst(ash, his);
    await settle();
    discord.fail('editReply', 10008, { times: Infinity });
    const edits = discord.counts.editReply;
    await resolve();
    await resolve();
    await pass(1.5 * MINUTE);
    expect(discord.counts.editReply - edits).toBe(1);
  });

  it('does not wait for a board that Discord is slow to edit', async () => {
    const { ash, misty, discord, board, his, hers, settle } = await halfChosen();
    const slow = discord.hold('editMessage', 'before');
    await chooseFirst(misty, hers);
    await slow.reached;
    await chooseFirst(ash, his);
    await chooseFirst(misty, hers);
    await discord.waitFor(() => his.text.includes('Turn 2'));
    slow.release();
    await settle();
    expect(board.text).toContain('Turn 2');
  });

  it('is redrawn by the sweeper when the answer to the deciding click is lost', async () => {
    const { misty, discord, db, pass, board, his, hers } = await halfChosen();
    discord.fail('callback', 10062);
    await chooseFirst(misty, hers, { timeoutMs: 1 });
    await expect.poll(async () => (await db.match.findFirst()).prompt).toBe(2);
    await pass(10_000);
    for (const screen of [board, his, hers]) expect(screen.text).toContain('Turn 1');
  });

  it('goes on working when the board is deleted, which is posted again', async () => {
    const { discord, board, resolve } = await halfChosen();
    board.delete();
    await resolve();
    expect(discord.channel.messages.filter(({ isPrivate }) => !isPrivate)).toMatchObject([
      { text: expect.stringContaining('Turn 1') },
    ]);
  });

  it('drops the nicknames, as the board does, if AutoMod objects to one', async () => {
    const { discord, board, his, resolve } = await halfChosen();
    const scope = { times: Infinity, when: ({ body }) => JSON.stringify(body).includes('Shelly') };
    for (const route of ['editMessage', 'editReply']) discord.fail(route, 200000, scope);
    await resolve();
    for (const screen of [board, his]) expect(screen.text).toContain("Trainer 1's Cloyster used");
  });

  it('stays private when its answer is deferred', async () => {
    const { misty, bot, board, discord } = await halfChosen();
    const { matches } = bot.host;
    const load = matches.load.bind(matches);
    const deferral = discord.hold('callback', 'after');
    matches.load = async (id) => {
      await deferral.reached;
      deferral.release();
      return load(id);
    };
    expect(await misty.click(board, 'Open my moves')).toMatchObject({
      deferred: true,
      isPrivate: true,
      text: expect.stringContaining('Pound'),
    });
  });
});

it('shows a hostile nickname as text on every screen', async () => {
  const { ash, misty } = await stage();
  await importTeam(ash, 'Rude', 'x@everyone **$&` (Mew)\n- Psychic');
  const { message: board } = await ash.command('battle start', { team: 'Rude', opponent: misty });
  const { message: panel } = await misty.click(board, 'Accept');
  await misty.select(panel, ['Random team']);
  const { message: stats } = await misty.click(panel, 'More');
  for (const { text } of [panel, stats]) {
    expect(text).toContain('x\\@everyone \\*\\*$&\\`');
    expect(text).not.toContain('x@everyone');
  }
});

it('can be given up from a saved state that no longer loads', async () => {
  const { ash, misty, db, errors } = await stage();
  await duel(ash, misty);
  const { snapshot } = await db.match.findFirst();
  await db.match.updateMany({ data: { snapshot: { ...snapshot, pending: [12, null] } } });
  expect((await ash.command('battle forfeit')).text).toContain('could not be read');
  expect(errors.splice(0)).not.toEqual([]);
});
