import { describe, expect, it } from 'vitest';
import { openCalls, signUp } from '../../../../harness/games/cup.ts';
import { MINUTE } from '../../../support/stage.ts';
import { adminOf, keepLog } from '../admin/stage-admin.ts';
import { stageCup } from './stage-cup.ts';

const DAY = 24 * 60 * MINUTE;

async function stageRulings(size, options) {
  const world = await stageCup(size, { 'ready-minutes': 1, ...options });
  const admin = adminOf(world);
  const rule = async (winner, loser, { by = admin, round } = {}) => {
    const outcome = await by.command('cup result', { winner, loser, ...(round && { round }) });
    await world.catchUp();
    return outcome;
  };
  /** Only these press Ready, and then the time runs out. */
  const onlyCome = async (...players) => {
    for (const player of players) await player.in(world.callOf(player).channel).click(world.callOf(player), 'Ready');
    await world.pass(MINUTE);
    await world.catchUp();
  };
  return Object.assign(world, { admin, rule, onlyCome });
}

describe('a trophy', () => {
  it.each(['single', 'double', 'round-robin'])('goes to nobody if nobody comes to a %s cup of four', async (style) => {
    const { post, discord, onlyCome, champions, players } = await stageRulings(4, { style });
    while (openCalls(discord.channel).length > 0) await onlyCome();
    expect([post.text, await champions()]).toEqual([expect.stringContaining('There is no champion'), []]);
    expect((await players[1].command('cup create', { name: 'Next' })).isPrivate).toBe(false);
  });

  it('takes a Ready, even from a winner who is still in the cup', async () => {
    const { post, onlyCome, champions } = await stageRulings(2);
    await onlyCome();
    expect([post.text, await champions()]).toEqual([expect.stringContaining('**P1** vs P2 (absence)'), []]);
  });

  it('goes to one who pressed Ready before their opponent dropped out', async () => {
    const { players, post, callOf, catchUp, champions } = await stageRulings(2);
    await players[1].in(callOf(players[1]).channel).click(callOf(players[1]), 'Ready');
    await players[0].click((await players[0].click(post, 'Leave')).message, 'Leave for good');
    await catchUp();
    expect(await champions()).toEqual(['P2']);
  });
});

describe('a ruling', () => {
  it('names its pairing, and repeating it changes nothing', async () => {
    const { players, post, admin, beat, rule, champions, db } = await stageRulings(2, { style: 'double' });
    const [first, second] = players;
    await beat(first, second);
    expect((await rule(second, first)).text).toBe('✏️ **Indigo Cup**, Grand final: **P2** beats **P1**.');
    const [shown, events] = [post.text, await db.cupEvent.count()];
    expect((await rule(second, first)).text).toMatch(/^Grand final: .* nothing changed.*`round`.*Second final/);
    expect([post.text, await db.cupEvent.count(), await champions()]).toEqual([shown, events, []]);

    const { choices } = await admin.autocomplete('cup result', { round: 'second' });
    expect(choices.map(({ name }) => name)).toEqual(['Second final']);
    expect((await rule(second, first, { round: 'Semi-final' })).text).toContain('no pairing in that round');
    expect((await rule(second, first, { round: 'Second final' })).text).toContain('**P2** is the champion');
  });

  it('is refused for a player who has left', async () => {
    const { players, post, bothReady, rule, catchUp, champions } = await stageRulings(2);
    await bothReady(...players);
    await players[1].click((await players[1].click(post, 'Leave')).message, 'Leave for good');
    await catchUp();
    expect(await rule(players[1], players[0])).toMatchObject({
      isPrivate: true,
      text: "**P2** has left the cup, so they can't be given a win.",
    });
    expect(await champions()).toEqual(['P1']);
  });

  it.each([
    ['stands at 1–0', ({ beat }, one, other) => beat(one, other)],
    ['has its first battle on', ({ bothReady }, one, other) => bothReady(one, other)],
  ])('on a semi-final is refused while the final %s', async (_, begin) => {
    const world = await stageRulings(3, { 'best-of': '3' });
    const [first, second, third] = world.players;
    await world.rule(second, third);
    await begin(world, first, second);
    const shown = world.post.text;
    expect((await world.rule(third, second)).text).toContain('has been played on the strength of that result (Final)');
    expect(world.post.text).toBe(shown);
  });

  it('brings back a player whose absences it overrules, and stops no battle under way', async () => {
    const world = await stageRulings(4, { style: 'round-robin' });
    const { players, post, callOf, bothReady, onlyCome, rule, catchUp } = world;
    const [absent, second, third, fourth] = players;
    await rule(second, third);
    await onlyCome(fourth);
    await rule(fourth, second);
    await onlyCome(third);
    expect(post.text).toContain('P1 (left)');
    expect((await rule(absent, second)).text).toContain('give them a pairing that they missed');

    const board = await bothReady(third, fourth);
    for (const waiting of [fourth, third]) await rule(absent, waiting);
    await catchUp();
    expect(post.text).toContain('P1 · **6** · 2–0–0');
    expect([callOf(absent).pinged, board.labels]).toEqual([
      [absent.id, second.id],
      expect.arrayContaining(['Give up']),
    ]);
  });

  it('leaves out a score that disagrees with it, and takes the trophy with it', async () => {
    const { players, post, beat, rule, champions, discord } = await stageRulings(2, { 'best-of': '3' });
    for (let battle = 0; battle < 2; battle++) await beat(players[0], players[1]);
    expect(post.text).toContain('**P1** 2–0 P2');
    await rule(players[1], players[0]);
    expect([post.text, await champions()]).toEqual([expect.stringContaining('P1 vs **P2** (by ruling)'), ['P2']]);
    await rule(players[0], players[1]);
    const announced = discord.channel.messages.flatMap(({ text }) => /^👑 \*\*(P\d)/.exec(text)?.[1] ?? []);
    expect(announced).toEqual(['P1', 'P2', 'P1']);
  });

  it('reopens a finished cup only with its channel', async () => {
    const { players, beat, rule, champions } = await stageRulings(2, { style: 'double' });
    const [first, second] = players;
    for (let battle = 0; battle < 2; battle++) await beat(first, second);
    await signUp([second]);
    expect([(await rule(second, first)).text, await champions()]).toEqual([
      expect.stringContaining('has another'),
      ['P1'],
    ]);
    await second.command('cup cancel');
    expect([(await rule(second, first)).text, await champions()]).toEqual([expect.stringContaining('open again'), []]);
    expect((await second.command('cup create', { name: 'Third' })).text).toContain('has a cup already');
  });

  it('is refused a day after the end, which a correction does not put off', async () => {
    const { players, beat, rule, restart, champions } = await stageRulings(2);
    await beat(players[0], players[1]);
    await restart({ downMs: DAY - MINUTE });
    await rule(players[1], players[0]);
    await restart({ downMs: MINUTE });
    expect([(await rule(players[0], players[1])).text, await champions()]).toEqual([
      'This cup ended over a day ago, so its results are final.',
      ['P2'],
    ]);
  });
});

describe("a ruling in the organiser's own favour", () => {
  it('counts only once the loser accepts it, and is logged once', async () => {
    const { players, admin, beat, rule, champions, catchUp, discord } = await stageRulings(2);
    const [organiser, other] = players;
    const log = await keepLog(admin);
    await beat(other, organiser);
    const { message: proposal } = await rule(organiser, other, { by: organiser });
    expect((await organiser.click(proposal, 'Accept')).text).toBe('Only **P2** or an admin can answer that.');
    expect([proposal.pinged, await champions()]).toEqual([[other.id], ['P2']]);
    await other.clickMany(proposal, 'Accept', 2);
    await catchUp();
    expect([proposal.text, await champions()]).toEqual([expect.stringContaining('**P1** is the champion'), ['P1']]);
    expect(log.messages.slice(1).map(({ content }) => content.split('\n')[0])).toEqual([
      `<@${other.id}> accepted the organiser's ruling that <@${organiser.id}> beat <@${other.id}> in the cup in <#${discord.channel.id}> (Final).`,
    ]);
  });

  it('can be declined, and lapses once an admin has ruled', async () => {
    const { players, rule, champions } = await stageRulings(2);
    const [organiser, other] = players;
    const propose = async () => (await rule(organiser, other, { by: organiser })).message;
    expect((await other.click(await propose(), 'Decline')).text).toContain('nothing changed');
    const proposal = await propose();
    await rule(other, organiser);
    expect([(await other.click(proposal, 'Accept')).text, await champions()]).toEqual([
      expect.stringContaining('no longer stands'),
      ['P2'],
    ]);
  });

  it('includes one between two others that lifts the organiser in the table', async () => {
    const { players, rule, champions } = await stageRulings(3, { style: 'round-robin' });
    const [organiser, second, third] = players;
    for (const pair of [
      [second, organiser],
      [second, third],
      [organiser, third],
    ])
      await rule(...pair);
    const { message } = await rule(third, second, { by: organiser });
    expect([message.labels, await champions()]).toEqual([['Accept', 'Decline'], ['P2']]);
  });

  it('includes one that wipes out a later loss of theirs', async () => {
    const { players, rule, onlyCome, champions } = await stageRulings(3);
    const [organiser, second, third] = players;
    await rule(second, third);
    await onlyCome(second);
    const { message } = await rule(third, second, { by: organiser });
    expect([message.labels, await champions()]).toEqual([['Accept', 'Decline'], ['P2']]);
  });

  it('does not include their own defeat', async () => {
    const { players, rule, champions } = await stageRulings(2);
    await rule(players[1], players[0], { by: players[0] });
    expect(await champions()).toEqual(['P2']);
  });
});
