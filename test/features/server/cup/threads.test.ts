import { describe, expect, it } from 'vitest';
import { openCalls, signUp } from '../../../../harness/games/cup.ts';
import { MINUTE, SECOND, stage } from '../../../support/stage.ts';
import { catchUp, stageCup } from './stage-cup.ts';

/** A cup that starts on a server with these rules for threads. */
function stageWith(rules, size, options) {
  return stageCup(size, options, { before: ({ discord }) => Object.assign(discord.server.threadRules, rules) });
}

/** Moves the clock to the next try at opening a pairing, without that counting as downtime. */
async function nextTry(world) {
  const { dueAt } = await world.db.job.findFirstOrThrow({ where: { kind: 'cup.open-pairing' } });
  const waitMs = dueAt.getTime() - world.clock.time;
  world.clock.time += waitMs;
  await world.db.heartbeat.updateMany({ data: { beatAt: dueAt } });
  await catchUp(world);
  return waitMs;
}

describe("a pairing's thread", () => {
  it.each([200001, 20031])('has a title with no name in it if Discord refuses the first with %i', async (code) => {
    const { discord } = await stageWith({ blockedTitles: { pattern: /P2/, code } }, 4);
    expect(
      openCalls(discord.channel)
        .map(({ channel }) => channel.name)
        .sort(),
    ).toEqual(['Semi-final: P1 vs P4', 'Semi-final: Seed 2 vs Seed 3']);
  });

  it('waits as long as Discord says, however long that adds up to', async () => {
    const world = await stageWith({ rate: { limit: 0, windowMs: 5 * MINUTE } }, 2);
    for (let wait = 0; wait < 10; wait++) expect(Math.floor((await nextTry(world)) / SECOND)).toBe(300);
    expect(world.discord.counts.createThread).toBe(11);
    world.discord.server.threadRules.rate = null;
    await nextTry(world);
    expect(openCalls(world.discord.channel)).toHaveLength(1);
  });

  it('is archived ten minutes after its pairing is decided', async () => {
    const { players, discord, beat, pass } = await stageCup(3, { 'ready-minutes': 60 });
    await beat(players[1], players[2]);
    await pass(10 * MINUTE - SECOND);
    expect(discord.server.activeThreads).toHaveLength(2);
    await pass(SECOND);
    expect(discord.server.activeThreads.map(({ name }) => name)).toEqual(['Final: P1 vs P2']);
  });

  it("waits for room under the server's cap, which finished threads make at once", async () => {
    const world = await stageWith({ mostActive: 1 }, 4, { 'ready-minutes': 60 });
    const { discord, players, beat, pass } = world;
    for (let wait = 0; wait < 9; wait++) await nextTry(world);
    for (let pairing = 0; pairing < 3; pairing++) {
      const calls = openCalls(discord.channel);
      expect(calls).toHaveLength(1);
      await beat(...players.filter(({ id }) => calls[0].pinged.includes(id)));
      await pass(MINUTE);
    }
    expect(await world.champions()).toEqual(['P1']);
  });

  it.each([90, 3 * 24 * 60, 7 * 24 * 60])('stays open for all of a wait of %i minutes for Ready', async (minutes) => {
    const { discord, clock } = await stageCup(2, { 'ready-minutes': minutes });
    clock.time += minutes * MINUTE;
    expect(discord.server.activeThreads).toHaveLength(1);
  });
});

describe("a cup's post", () => {
  const postsIn = ({ messages }) => messages.filter(({ isPrivate, text }) => !isPrivate && text.includes('best of 1'));
  const linkedBy = async (member, message) =>
    /\/(\d+)\)/.exec((await member.click(message, 'See the cup')).message.content)[1];

  it('is the only one after /cup show, and every earlier message still leads to it', async () => {
    const world = await stage();
    const { ash, misty, discord } = world;
    const first = await signUp([ash, misty]);
    const signUpButtons = first.copy();
    const { message: started } = await ash.command('cup start');
    const { message: second } = await misty.command('cup show');
    const { message: third } = await misty.command('cup show');
    await catchUp(world);
    await ash.click(signUpButtons, 'Start');
    expect([postsIn(discord.channel), first.isDeleted, second.isDeleted]).toEqual([[third], false, false]);
    for (const earlier of [first, started, second]) expect(await linkedBy(misty, earlier)).toBe(third.id);
  });

  it('is the only one after it has become too old to edit', async () => {
    const { players, post, discord, beat, restart } = await stageCup(2, { 'ready-minutes': 600 });
    await restart({ downMs: 61 * MINUTE });
    discord.fail('editMessage', 30046, {
      times: Infinity,
      retryAfter: 600,
      when: ({ path }) => path.endsWith(post.id),
    });
    await beat(players[0], players[1]);
    const posts = postsIn(discord.channel);
    expect(posts.map(({ text }) => text)).toEqual([expect.stringContaining('**P1** is the champion')]);
    const announcement = discord.channel.messages.find(({ text }) => text.startsWith('👑'));
    expect(await linkedBy(players[1], announcement)).toBe(posts[0].id);
  });

  it('goes out with plain names if AutoMod refuses it', async () => {
    const { players, post, discord, beat } = await stageCup(2);
    const when = ({ path, body }) => path.endsWith(post.id) && JSON.stringify(body).includes('Indigo');
    discord.fail('editMessage', 200000, { times: Infinity, when });
    await beat(players[1], players[0]);
    expect(post.text).toContain('**Seed 2** is the champion');
  });
});
