import { describe, expect, it } from 'vitest';
import { catchOne, enterZone, headFor, lineUpThrow, savedVisit, wildOf } from '../../../../harness/games/safari.ts';
import { MINUTE, stage } from '../../../support/stage.ts';

describe('the gate', () => {
  it('stores nothing when the offer is turned down', async () => {
    const { ash, db } = await stage();
    const { message } = await ash.command('safari start');
    expect(message.text).toMatch(/₽500.*30 Safari Balls.*500 steps/);
    await ash.click(message, 'No thanks');
    expect(message.text).toContain('You keep your ₽500');
    expect([await db.match.count(), await db.safariTrainer.count()]).toEqual([0, 0]);
    await ash.click(message, '‹ Back');
    expect(message.labels).toContain('Pay ₽500');
  });

  it('asks for a name on the first visit only, and keeps the chosen version', async () => {
    const { ash } = await stage();
    const { message } = await ash.command('safari start');
    await ash.select(message, ['yellow']);
    await ash.click(message, 'Pay ₽500');
    expect(message.labels).toEqual(['Ash', 'Type a name']);
    expect(message.selects[0].options.map(({ label }) => label)).toEqual(['BLUE', 'GARY', 'JOHN']);
    await ash.select(message, ['GARY']);
    expect(message.text).toMatch(/Center area · Yellow version[^]*GARY[^]*500\/500[^]*30 balls/);

    const { message: summary } = await ash.command('safari leave');
    const { message: gate } = await ash.click(summary, 'Visit again');
    await ash.click(gate, 'Pay ₽500');
    expect(gate.text).toMatch(/Yellow version[^]*GARY/);
  });

  it('takes a display name or a typed one, but not one that shows nothing', async () => {
    const { ash, misty } = await stage();
    expect((await ash.command('safari start', { name: '\u200b' })).text).toContain('nothing in it');
    const { message } = await ash.command('safari start');
    await ash.click(message, 'Pay ₽500');
    const type = async (name) => ash.submit((await ash.click(message, 'Type a name')).modal, { 'Trainer name': name });
    expect((await type('\u2800')).text).toContain('nothing in it');
    await type('  Red  ');
    expect(message.text).toContain('**Red**');

    const { message: hers } = await misty.command('safari start');
    await misty.click(hers, 'Pay ₽500');
    await misty.click(hers, 'Misty');
    expect(hers.text).toContain('Good hunting, **Misty**');
  });

  it('leads back to the visit under way, and names the way out', async () => {
    const { ash, db } = await stage();
    const { message: oldGate } = await ash.command('safari start', { name: 'Ash' });
    await ash.click(await enterZone(ash), 'Old Rod');
    expect((await ash.command('safari start', { version: 'red' })).text).toMatch(/\/safari leave[^]*Magikarp/);
    expect((await ash.click(oldGate, 'Pay ₽500')).text).toMatch(/\/safari leave[^]*Magikarp/);
    expect(await db.safariTrainer.findFirst()).toMatchObject({ visits: 1 });
  });
});

describe('a visit', () => {
  async function playThrough({ restartMidway }) {
    const world = await stage({ seed: 3 });
    const { ash } = world;
    const screen = await enterZone(ash);
    await ash.click(screen, 'Walk');
    if (restartMidway) await world.restart({ downMs: 16 * MINUTE });
    expect(screen.labels).toEqual(['Ball', 'Bait', 'Rock', 'Run']);
    while (!screen.labels.includes('Visit again'))
      await ash.click(screen, screen.labels.includes('Ball') ? 'Ball' : 'Walk');
    return { ...world, screen };
  }

  it('is played to the PA in private, and a restart in mid-encounter changes nothing', async () => {
    const calm = await playThrough({ restartMidway: false });
    await calm.bot.stop();
    const { screen, db, discord } = await playThrough({ restartMidway: true });
    expect(screen.text).toBe(calm.screen.text);
    expect(screen.text).toContain('last of your Safari Balls');

    const match = await db.match.findFirstOrThrow();
    const { catches } = match.snapshot.visit;
    expect(match).toMatchObject({ endReason: 'played', liveKey: null, deadline: null });
    expect(screen.text).toContain(`caught **${catches.length}**`);
    expect(await db.pokemon.findMany({ orderBy: { id: 'asc' } })).toMatchObject(
      catches.map(({ species, level, dvs }) => ({
        species,
        level,
        attackDv: dvs.attack,
        defenseDv: dvs.defense,
        speedDv: dvs.speed,
        specialDv: dvs.special,
      })),
    );
    expect(discord.channel.messages.filter(({ isPrivate }) => !isPrivate)).toEqual([]);
    expect(discord.counts.callback).toBe(match.revision + 2);
  });

  it('ends on the step after the counter reaches 0, and warns of it', async () => {
    const world = await stage();
    const { ash } = world;
    await enterZone(ash);
    const screen = await lineUpThrow(world, ash, 'flee', { steps: 1 });
    await ash.click(screen, 'Run');
    expect(screen.selects[0].options[0].description).toContain('would end on the way');
    await ash.click(screen, '→');
    expect(screen.text).toMatch(/0\/500[^]*next step or cast ends/);
    await ash.click(screen, '→');
    expect(screen.text).toContain('last of your steps');
  });

  it('shows the level, the mood and the wobbles', async () => {
    const world = await stage();
    await enterZone(world.ash);
    const screen = await lineUpThrow(world, world.ash, 'break-free', { wild: wildOf('Slowpoke', 15) });
    await world.ash.click(screen, 'Ball');
    expect(screen.text).toMatch(/Slowpoke · Lv 15[^]*Watchful[^]*Wobble… wobble… and Slowpoke breaks out[^]*29 balls/);
    await world.ash.click(screen, 'Bait');
    expect(screen.text).toContain('**Eating**');
    await world.ash.click(screen, 'Rock');
    expect(screen.text).toContain('**Angry**');
  });

  it('changes area, pauses to list the catches, and can be left from there', async () => {
    const world = await stage();
    const { ash } = world;
    await enterZone(ash);
    const screen = await catchOne(world, ash);
    await headFor(ash, screen, 'west');
    const exits = screen.selects[0].options.filter(({ label }) => label.includes('area'));
    expect(exits.map(({ label }) => label)).toEqual(['Center area · 1 step']);
    await ash.click(screen, 'More');
    expect(screen.text).toMatch(/479\/500[^]*29 balls[^]*Chansey\*\* · Lv 23/);
    await ash.click(screen, '‹ Back');
    await ash.click(screen, 'More');
    await ash.click(screen, 'Leave the Zone');
    expect(screen.text).toMatch(/hand back 29 balls[^]*Chansey/);
    expect((await ash.command('safari leave')).text).toContain('/safari start');
  });

  it('keeps a catch made with the last ball, and still offers its nickname', async () => {
    const world = await stage();
    const { ash } = world;
    await enterZone(ash);
    const summary = await catchOne(world, ash, { balls: 1 });
    await ash.submit((await ash.click(summary, 'Nickname')).modal, { Nickname: 'Lucky' });
    expect(summary.text).toMatch(/Ding-dong[^]*\*\*Lucky\*\* · Chansey/);
    expect((await ash.command('safari show')).text).toMatch(/last visit[^]*Lucky/);
  });

  it('comes back in another server, even after its own channel is deleted', async () => {
    const { ash, discord, db, pass } = await stage();
    const channel = discord.server.addChannel('park');
    await ash.in(channel).click(await enterZone(ash.in(channel)), 'Old Rod');
    channel.delete();
    await pass(MINUTE);
    const abroad = ash.in(discord.addServer().channel);
    const { message } = await abroad.command('safari show');
    expect(message).toMatchObject({ isPrivate: true, text: expect.stringContaining('Magikarp · Lv 5') });
    await abroad.click(message, 'Run');
    expect(await savedVisit(db)).toMatchObject({ encounter: null, steps: 499 });
  });
});
