import { describe, expect, it } from 'vitest';
import { enterZone, headFor, savedVisit, standBy } from '../../../../harness/games/safari.ts';
import { readBag } from '../../../../src/features/member/bag/index.ts';
import { stage } from '../../../support/stage.ts';

const places = (screen) => screen.selects[0].options.map(({ label }) => label);

async function visitAgain(member) {
  await member.command('safari leave');
  return enterZone(member);
}

describe('exploring', () => {
  it('charges the steps that the menu shows, and gives a prize once and a smaller find on each later visit', async () => {
    const { ash, db } = await stage();
    let screen = await enterZone(ash);
    expect(places(screen)).toContain('Nugget · 20 steps');
    await headFor(ash, screen, 'nugget');
    expect(screen.text).toMatch(/\*\*Nugget\*\* goes into your bag[^]*480\/500/);
    expect(places(screen).join()).not.toMatch(/Nugget|Ball/);
    for (const way of ['↓', '↑']) await ash.click(screen, way);
    expect(await readBag(db, ash.id)).toEqual({ nugget: 1 });

    for (const count of [1, 2]) {
      screen = await visitAgain(ash);
      expect(places(screen)).toContain('Poké Ball · 20 steps');
      await headFor(ash, screen, 'nugget');
      expect(await readBag(db, ash.id)).toEqual({ nugget: 1, 'poke-ball': count });
    }
  });

  it('reaches the Secret House by its buttons alone, through every encounter on the way', async () => {
    const { ash, db } = await stage();
    const screen = await enterZone(ash);
    while ((await savedVisit(db)).area !== 'west') {
      const onward = screen.selects[0].options.find(({ description }) => description?.includes('To the Secret House'));
      await headFor(ash, screen, onward.value.replace('head-', ''));
    }
    await headFor(ash, screen, 'secret-house');
    expect(screen.text).toContain('**HM Surf** goes into your bag');
    expect(await readBag(db, ash.id)).toEqual({ 'hm-surf': 1 });
    expect((await savedVisit(db)).met).toBeGreaterThan(0);
  });

  it('keeps the Gold Teeth from one visit to the next, and swaps them for Strength once', async () => {
    const world = await stage();
    const { ash, db } = world;
    expect((await headFor(ash, await enterZone(ash), 'warden')).text).toContain('Mmf');
    await headFor(ash, await standBy(world, ash, 'gold-teeth'), 'gold-teeth');
    expect(await readBag(db, ash.id)).toEqual({});
    const screen = await visitAgain(ash);
    expect((await ash.click(screen, 'More')).text).toMatch(/1 of 14[^]*Gold Teeth/);
    await ash.click(screen, '‹ Back');
    expect((await headFor(ash, screen, 'warden')).text).toContain('HM Strength');
    await headFor(ash, await visitAgain(ash), 'warden');
    expect(await readBag(db, ash.id)).toEqual({ 'hm-strength': 1, potion: 1 });
  });

  it('pays once for a doubled step onto the hidden Revive, and keeps the receipt', async () => {
    const world = await stage();
    const { ash, db } = world;
    await enterZone(ash);
    const screen = await standBy(world, ash, 'revive');
    expect(places(screen).filter((label) => label.startsWith('Revive'))).toEqual([]);
    for (const { text } of await ash.clickMany(screen, '←', 3)) expect(text).toContain('**Revive** goes into');
    expect(await readBag(db, ash.id)).toEqual({ revive: 1 });
  });

  it('draws the map as a picture, or in emoji where it may not', async () => {
    const { ash, discord } = await stage();
    const screen = await enterZone(ash);
    expect(screen.files).toMatchObject([{ name: 'safari-map.png', description: expect.stringContaining('Nugget 20') }]);
    expect(screen.text).not.toContain('🤠');
    discord.channel.deny('AttachFiles');
    await ash.click(screen, '→');
    expect(screen.files).toEqual([]);
    expect(screen.text).toMatch(/🟦🟨🤠🟨.*\n.*🚧/);
  });
});

it('lets a visit be finished, but none begun, once the game is switched off and the channels are limited', async () => {
  const { ash, discord } = await stage();
  const screen = await enterZone(ash);
  const oak = discord.member('Oak', discord.channel, { permissions: ['ManageGuild'] });
  const { message: panel } = await oak.command('admin settings');
  await oak.select(panel, ['plants'], { menu: panel.selects[1].custom_id });
  await oak.select(panel, [discord.server.addChannel('arena')], { menu: /channels/ });

  for (const label of ['Old Rod', 'Run', 'More', '‹ Back'])
    expect((await ash.click(screen, label)).kind).toBe('update');
  expect((await ash.command('safari show')).text).toContain('499/500');
  const { message: summary } = await ash.command('safari leave');
  expect((await ash.click(summary, 'Visit again')).text).not.toContain('₽500');
});

it('changes no name during a visit, and says so', async () => {
  const { ash, db } = await stage();
  await enterZone(ash);
  expect((await ash.command('safari start', { name: 'Red' })).text).toContain('Your name is unchanged');
  expect(await db.safariTrainer.findFirst()).toMatchObject({ name: 'Ash' });
});
