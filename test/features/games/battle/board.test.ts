import { describe, expect, it } from 'vitest';
import { battleComputer, takeTurn } from '../../../../harness/games/classic.ts';
import { MINUTE, SECOND, stage } from '../../../support/stage.ts';

/** Plays a turn that is saved, but whose answer Discord turns away. */
async function unansweredTurn({ ash, discord, db }, board) {
  const { revision } = await db.match.findFirstOrThrow();
  discord.fail('callback', 10062);
  await takeTurn(ash, board, { timeoutMs: 1 });
  await expect.poll(async () => (await db.match.findFirstOrThrow()).revision).toBe(revision + 1);
}

describe('moving the board', () => {
  it.each([
    ['More', async (member, board) => member.select((await member.click(board, 'More')).message, ['To bottom'])],
    ['/battle show', (member) => member.command('battle show')],
  ])('by %s leaves one board, which plays on', async (_, move) => {
    const { ash, discord, settle } = await stage();
    const old = await battleComputer(ash);
    const { message: board } = await move(ash, old);
    await settle();
    expect(discord.channel.messages.filter(({ isPrivate }) => !isPrivate)).toEqual([board]);
    expect((await takeTurn(ash, board)).text).toContain('Ash is attacking');
  });

  it('turns an old board that could not be deleted into a link, and still counts its click', async () => {
    const { ash, discord, settle } = await stage();
    const old = await battleComputer(ash);
    discord.fail('deleteMessage', 50001);
    const { message: board } = await ash.command('battle show');
    await takeTurn(ash, old);
    await settle();
    expect(old.text).toContain(board.link);
    expect(board.text).toContain('Ash is attacking');
  });

  it('is not for a bystander, who gets a private look', async () => {
    const { ash, brock } = await stage();
    const board = await battleComputer(ash);
    const look = await brock.command('battle show');
    expect(look).toMatchObject({ isPrivate: true, text: expect.stringContaining('Bulbasaur') });
    expect([look.message.labels, board.isDeleted]).toEqual([[], false]);
  });
});

describe('an old button', () => {
  it('gets a private answer when the board is up to date', async () => {
    const { ash, db } = await stage();
    const board = await battleComputer(ash);
    const old = board.copy();
    await takeTurn(ash, board);
    const { revision } = await db.match.findFirstOrThrow();

    expect(await takeTurn(ash, old)).toMatchObject({ isPrivate: true, text: expect.stringContaining('earlier turn') });
    expect((await db.match.findFirstOrThrow()).revision).toBe(revision);
  });

  it('redraws a board that is behind, and makes no move', async () => {
    const world = await stage();
    const board = await battleComputer(world.ash);
    await unansweredTurn(world, board);
    expect(board.text).not.toContain('is attacking');

    expect((await takeTurn(world.ash, board)).kind).toBe('update');
    expect(board.text.match(/Ash is attacking/g)).toHaveLength(1);
  });

  it('works after a restart', async () => {
    const { ash, restart } = await stage();
    const board = await battleComputer(ash);
    await restart({ downMs: 20 * MINUTE });
    expect((await takeTurn(ash, board)).text).toContain('Ash is attacking');
  });

  it.each([
    'nonsense',
    '2:battle:x:0:play',
    '1:battle:nothing:0:play.heal',
    '1:battle:x:0:constructor',
    '1:battle:x:0:thread.12.gen9',
    '1:battle:x:0:rematch',
  ])('that the bot never drew gets a private explanation: %s', async (customId) => {
    const { ash } = await stage();
    expect(await ash.forge(await battleComputer(ash), customId)).toMatchObject({
      isPrivate: true,
      text: expect.stringMatching(/`\/(help|battle start)`/),
    });
  });

  it('cannot pick a hand that the menu does not allow', async () => {
    const { ash, db } = await stage();
    const { message: board } = await ash.command('battle start');
    for (const values of [['Oddish'], ['Oddish', 'Oddish', 'Oddish'], ['Oddish', 'Ponyta', 'Mewtwo']]) {
      expect((await ash.forge(board, board.selects[0].custom_id, { values })).isPrivate).toBe(true);
    }
    expect((await db.match.findFirstOrThrow()).revision).toBe(0);
  });
});

describe('a board that could not be delivered', () => {
  it('is redrawn by the sweeper', async () => {
    const world = await stage();
    const board = await battleComputer(world.ash);
    await unansweredTurn(world, board);
    await world.pass(5 * SECOND);
    expect(board.text).toContain('Ash is attacking');
  });

  it('is posted by the sweeper if it never appeared', async () => {
    const { ash, discord, db, pass } = await stage();
    discord.fail('callback', 10062);
    await ash.command('battle start', {}, { timeoutMs: 1 });
    await expect.poll(() => db.match.count()).toBe(1);
    discord.fail('createMessage', 500, { after: true });
    await pass(5 * SECOND);
    expect(discord.channel.messages.map(({ labels }) => labels[0])).toEqual(['Pick for me']);
  });

  it.each([
    [61, true],
    [1, false],
  ])('under a long rate limit on edits, at %i minutes old, is replaced: %s', async (minutes, isReplaced) => {
    const { ash, discord, restart } = await stage();
    const board = await battleComputer(ash);
    discord.fail('editMessage', 30046, { retryAfter: 600 });
    await restart({ downMs: minutes * MINUTE });
    expect([board.isDeleted, discord.channel.messages.length]).toEqual([isReplaced, 1]);
  });

  it('is posted again by half time if it was deleted', async () => {
    const { ash, discord, pass } = await stage();
    (await battleComputer(ash)).delete();
    await pass(5 * MINUTE);

    const [again, ping] = discord.channel.messages;
    expect(ping.text).toContain(again.link);
    expect((await takeTurn(ash, again)).text).toContain('Ash is attacking');
  });

  it('goes out with plain names if AutoMod blocks the typed ones', async () => {
    const { ash, discord, pass } = await stage();
    (await battleComputer(ash, { name: 'Rude' })).delete();
    discord.fail('createMessage', 200000, {
      times: Infinity,
      when: ({ body }) => JSON.stringify(body).includes('Rude'),
    });
    await pass(5 * MINUTE);
    expect(discord.channel.messages[0].text).toContain("Trainer 1's turn");
  });

  it('is brought back by a command in an archived thread', async () => {
    const { ash, discord } = await stage();
    const thread = discord.channel.addThread('duel');
    await battleComputer(ash.in(thread));
    thread.archive();
    const { message: board } = await ash.in(thread).command('battle show');
    expect((await takeTurn(ash, board)).text).toContain('Ash is attacking');
  });

  it('closes the battle with no result when its channel is deleted', async () => {
    const { ash, discord, db, pass } = await stage();
    const channel = discord.server.addChannel('arena');
    await takeTurn(ash, await battleComputer(ash.in(channel)));
    channel.delete();
    await pass(11 * MINUTE);
    expect(await db.match.findFirstOrThrow()).toMatchObject({
      endReason: 'undeliverable',
      winner: null,
      liveKey: null,
      redrawAt: null,
    });
    expect(discord.refused).toHaveLength(1);
  });

  it('names a lost permission once, backs off, and at last closes the battle with no result', async () => {
    const { ash, discord, db, logs, pass } = await stage();
    await takeTurn(ash, await battleComputer(ash));
    discord.channel.deny('ViewChannel');
    await pass(40 * MINUTE);

    expect(logs.filter(({ msg }) => msg.includes('View Channel'))).toHaveLength(1);
    // Each of the nine tries is made with the picture, and then without.
    expect(discord.refused.filter(({ route }) => route !== 'getChannel')).toHaveLength(2 * 9);
    expect(discord.refused.filter(({ route }) => route === 'getChannel')).toHaveLength(1);
    expect(await db.match.findFirstOrThrow()).toMatchObject({
      endReason: 'undeliverable',
      winner: null,
      liveKey: null,
    });
  });
});

it('checks its permissions before taking the channel, and names those that it lacks', async () => {
  const { ash, discord, db } = await stage();
  discord.channel.deny('EmbedLinks');
  expect(await ash.command('battle start')).toMatchObject({
    isPrivate: true,
    text: expect.stringContaining('I need **Embed Links** here'),
  });
  expect(await db.match.count()).toBe(0);
});

it('can still show and give up a battle whose snapshot is damaged, and keeps the snapshot', async () => {
  const { ash, db, errors, settle } = await stage();
  await battleComputer(ash);
  await db.match.updateMany({ data: { snapshot: { torn: true } } });

  expect((await ash.command('battle show')).text).toContain('could not be read');
  expect((await ash.command('battle forfeit')).text).toContain('closed with no result');
  expect(await db.match.findFirstOrThrow()).toMatchObject({ game: 'classic', snapshot: { torn: true }, liveKey: null });
  await settle();
  expect(new Set(errors.splice(0).map(({ msg }) => msg))).toEqual(new Set(['A saved match could not be read']));
});
