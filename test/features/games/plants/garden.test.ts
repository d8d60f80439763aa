import { ButtonStyle } from 'discord-api-types/v10';
import { describe, expect, it } from 'vitest';
import { DAY } from '../../../../harness/clock.ts';
import { endow, fightOnAuto, FULL_BLOOM, gardenOf, open } from '../../../../harness/games/plants.ts';
import { SPECIES, SPECIES_IDS } from '../../../../src/engines/plants/species/index.ts';
import { held } from '../../../../src/features/games/plants/garden/garden.ts';
import { plants } from '../../../../src/features/games/plants/index.ts';
import { plantName } from '../../../../src/features/games/plants/words/species.ts';
import { expectLedgerToAddUp } from '../../../support/ledger.ts';
import { stage } from '../../../support/stage.ts';
import { bareStage } from './bare-stage.ts';

describe('Seeds', () => {
  it('twenty clicks on one button open one pack, and leave its pull on show', async () => {
    const world = await bareStage();
    const screen = await open(world.ash, 'seeds');
    await world.ash.clickMany(screen, 'Open one', 20);
    expect(held(await gardenOf(world, world.ash), 'general')).toBe(1);
    expect(screen.text).toMatch(/New!|a duplicate/);
    await expectLedgerToAddUp(world.db);
  });

  it('Open all opens 5,000 packs at the odds of the table', async () => {
    const world = await bareStage();
    await endow(world, world.ash, { items: { general: 4998 } });
    const screen = await open(world.ash, 'seeds');
    await world.ash.click(screen, 'Open all');
    expect(screen.text).toContain('5,000 packs opened');
    const pulled = await world.db.gardenLedger.findMany({ where: { reason: 'open', change: { gt: 0 } } });
    for (const [rarity, percent] of Object.entries({ common: 60, rare: 28, epic: 10, legendary: 2 })) {
      const count = pulled.reduce(
        (sum, { item, change }) => sum + (SPECIES[item.slice(6)].rarity === rarity ? change : 0),
        0,
      );
      const deviation = Math.sqrt((5000 * percent * (100 - percent)) / 10_000);
      expect(Math.abs(count - 50 * percent)).toBeLessThan(3 * deviation);
    }
  });

  it('Open all leaves Tower packs, which are opened by name', async () => {
    const world = await bareStage();
    await endow(world, world.ash, { items: { tower: 2 } });
    const screen = await open(world.ash, 'seeds');
    await world.ash.click(screen, 'Open all');
    expect(screen.text).toMatch(/2 packs opened[^]*Left:.*2 Tower packs/);
    await world.ash.select(screen, ['tower']);
    expect(held(await gardenOf(world, world.ash), 'tower')).toBe(1);
  });

  it('trades a Tower pack for water, and water for a pack', async () => {
    const world = await bareStage();
    await endow(world, world.ash, { items: { tower: 1, water: 3 } });
    const screen = await open(world.ash, 'seeds');
    expect((await world.ash.click(screen, /^Buy/)).text).toMatch(/takes 5 water, and you have 3\. The Tower/);
    await world.ash.click(screen, /^Redeem/);
    await world.ash.click(screen, /^Buy/);
    expect(Object.fromEntries((await gardenOf(world, world.ash)).holdings)).toMatchObject({
      tower: 0,
      water: 8,
      general: 3,
    });
  });
});

describe("a plant's page", () => {
  it('says what is missing and where to get it', async () => {
    const world = await bareStage();
    const { ash } = world;
    await endow(world, ash, { plants: ['camellia'] });
    const page = await open(ash, 'roster', { plant: 'Camelia' });
    expect(await ash.click(page, 'Water')).toMatchObject({
      isPrivate: true,
      text: expect.stringMatching(/you have none.*Tower/),
    });
    expect((await ash.click(page, 'Evolve')).text).toMatch(/4 more levels and 1 more duplicate.*fights.*Soil/);
  });

  it('gives a seed once in 24 hours', async () => {
    const world = await bareStage();
    await endow(world, world.ash, { plants: ['rose'] });
    const page = await open(world.ash, 'roster', { plant: 'rose' });
    await world.ash.click(page, 'Take a seed');
    world.clock.time += DAY - 1;
    expect((await world.ash.click(page, 'Take a seed')).text).toContain('next seed');
    world.clock.time += 1;
    await world.ash.click(page, 'Take a seed');
    expect((await world.ash.click(page, 'Details')).text).toContain('2 seeds kept');
  });

  it('advises one kind of care at a time', async () => {
    const world = await bareStage();
    await endow(world, world.ash, { plants: ['rose'], items: { water: 5 } });
    const page = await open(world.ash, 'roster', { plant: 'rose' });
    const blue = () => page.buttons.filter(({ style }) => style === ButtonStyle.Primary).map(({ label }) => label);
    expect(blue()).toEqual(['Take a seed']);
    await world.ash.click(page, 'Take a seed');
    expect(blue()).toEqual(['Water']);
  });

  it('composts the duplicates of a fully evolved plant, and wastes no water at level 30', async () => {
    const world = await bareStage();
    await endow(world, world.ash, { ...FULL_BLOOM, items: { 'plant:rose': 3, water: 1 } });
    const page = await open(world.ash, 'roster', { plant: 'rose' });
    expect(page.text).toContain('worth 12 fertilizer');
    await world.ash.click(page, /^Compost \d+ duplicates$/);
    expect((await world.ash.click(page, 'Water')).text).toContain('the highest');
    expect(page.text).toContain('1 water · 🍂 12 fertilizer');
  });

  it('is shut for a plant that was never met, and suggests only those that were', async () => {
    const world = await bareStage();
    await endow(world, world.ash, { plants: ['primrose'] });
    expect((await open(world.ash, 'roster', { plant: 'Rose' })).text).toContain('not met Rose');
    expect((await open(world.ash, 'roster', { plant: '@everyone' })).text).toContain('does not name one plant');
    expect((await world.ash.autocomplete('plants roster', { plant: 'ROSE' })).choices).toEqual([
      { name: 'Primrose', value: 'primrose' },
    ]);
  });
});

describe('the Soil', () => {
  it('is shut below eight plants, even to a button that was never shown', async () => {
    const { ash } = await bareStage();
    const screen = await open(ash, 'soil');
    expect(screen.text).toContain('**4 more**');
    expect((await ash.forge(screen, '1:plants::0:buy-plot')).text).toContain('The Soil opens when');
  });

  it('fertilizes every hungry plot that it can, or the one that is chosen', async () => {
    const world = await bareStage();
    const crops = new Map([0, 1, 2].map((plot) => [plot, { species: 'rose', stagesGrown: 0, since: 0 }]));
    await endow(world, world.ash, { ...FULL_BLOOM, items: { fertilizer: 2, plot: 2 }, crops });
    const screen = await open(world.ash, 'soil');
    await world.ash.select(screen, ['3: Rose']);
    await world.ash.click(screen, 'Fertilize');
    const grown = (await gardenOf(world, world.ash)).crops;
    expect([0, 1, 2].map((plot) => grown.get(plot).stagesGrown)).toEqual([1, 0, 1]);
  });

  it('sells four more plots for 100 fertilizer, and a stage can not be hurried', async () => {
    const world = await bareStage();
    await endow(world, world.ash, { ...FULL_BLOOM, items: { fertilizer: 101 } });
    const screen = await open(world.ash, 'soil');
    for (const price of [10, 20, 30, 40]) {
      expect(screen.text).toContain(`costs ${price} fertilizer`);
      await world.ash.click(screen, 'Buy a plot');
    }
    await world.ash.select(screen, ['Daisy'], { menu: /^Sow a seed: Cam/ });
    const { prompt } = await gardenOf(world, world.ash);
    expect((await world.ash.forge(screen, `1:plants::${prompt}:fertilize.0`)).text).toContain('wants fertilizer');
    expect((await world.ash.forge(screen, `1:plants::${prompt}:harvest.0`)).text).toContain('not ripe');
    expect((await world.ash.forge(screen, `1:plants::${prompt}:buy-plot`)).text).toContain('all 5 plots');
    expect(screen.text).toContain('1 fertilizer');
  });
});

describe('screens', () => {
  it('split a long menu by name, as its labels say', async () => {
    const world = await bareStage();
    await endow(world, world.ash, { plants: ['zinnia'], growth: { level: 9 } });
    await endow(world, world.ash, { plants: SPECIES_IDS });
    const { selects } = await open(world.ash, 'roster');
    const names = SPECIES_IDS.map((id) => plantName(id)).sort((a, b) => a.localeCompare(b));
    expect(selects.flatMap(({ options }) => options.map(({ label }) => label))).toEqual(names);
    expect(selects[1].placeholder).toContain(`${names[14]} to Zinnia`);
  });

  it('each leads back to the menu, and fits the fullest garden', async () => {
    const world = await stage();
    const { ash } = world;
    const items = Object.fromEntries(
      ['radiant', 'nocturnal', 'ice', 'garden', 'wildflower', 'lesser', 'tower'].map((pack) => [pack, 99_999]),
    );
    const crops = new Map(
      [0, 1, 2, 3].map((plot) => [plot, { species: 'chrysanthemum', stagesGrown: plot, since: 0 }]),
    );
    await endow(world, ash, { ...FULL_BLOOM, items: { ...items, plot: 4 }, crops });
    const screen = await open(ash, 'menu');
    for (const place of ['Seeds', 'Plants', 'Battle', 'Tower', 'Collection', 'Soil']) {
      await ash.click(screen, place);
      expect(screen.text).not.toContain('Your garden');
      expect(screen.files.filter(({ description }) => !description)).toEqual([]);
      if (['Plants', 'Collection', 'Soil'].includes(place))
        expect(screen.selects.flatMap(({ options }) => options)).toHaveLength(27);
      await ash.click(screen, 'Menu');
      expect(screen.text).toContain('Your garden');
    }
  });

  it('the Collection shows what was fought or owned, and hides the rest', async () => {
    const world = await bareStage();
    await fightOnAuto(world.ash, await open(world.ash, 'battle'));
    const { fought, plants: owned } = await gardenOf(world, world.ash);
    const known = new Set([...fought, ...owned.map(({ species }) => species)]);
    const { text } = await open(world.ash, 'collection');
    expect(fought).toHaveLength(4);
    expect(SPECIES_IDS.filter((id) => new RegExp(`\\b${plantName(id)}`).test(text))).toEqual(
      SPECIES_IDS.filter((id) => known.has(id)),
    );
  });

  it('name the permission that pictures need', async () => {
    const { ash, discord } = await stage();
    discord.channel.deny('AttachFiles');
    expect(await open(ash, 'menu')).toMatchObject({ files: [], text: expect.stringContaining('Attach Files') });
  });
});

describe('Share', () => {
  it('posts a pull once, with the name as text, and nobody can draw over it', async () => {
    const { discord, misty, clock } = await stage();
    const rogue = discord.member('Rogue', discord.channel, { nickname: '@everyone **`' });
    const screen = await open(rogue, 'seeds');
    await rogue.click(screen, 'Open all');
    const outcomes = await rogue.clickMany(screen, 'Share', 3);
    const [{ message: post }, ...others] = outcomes.filter(({ isPrivate }) => !isPrivate);
    expect([others, post.pinged, post.files.length]).toEqual([[], [], 1]);
    expect(post.text).toContain('\\@everyone \\*\\*\\`');

    expect(await misty.forge(post, '1:plants::0:menu')).toMatchObject({ kind: 'reply', isPrivate: true });
    expect(await misty.click(post, 'Play Plants')).toMatchObject({
      isPrivate: true,
      text: expect.stringContaining('Welcome'),
    });
    clock.time += 30_000;
    expect(await rogue.click(await open(rogue, 'collection'), 'Share')).toMatchObject({ isPrivate: false });
  });
});

describe('stored data', () => {
  it('is exported and erased for one member, and the next visit starts afresh', async () => {
    const { ash, misty, db } = await bareStage();
    await open(misty, 'roster');
    const screen = await open(ash, 'tower');
    await fightOnAuto(ash, screen);
    expect(await plants.exportUser(db, ash.id)).toMatchObject({
      bestTowerStage: 1,
      plants: { length: 4 },
      towerPrizes: { length: 1 },
    });
    expect((await plants.profile(db, ash.id)).lines).toContain('Best Tower stage: 1 of 20');

    await db.$transaction((tx) => plants.eraseUser(tx, ash.id));
    for (const table of [db.garden, db.gardenPlant, db.gardenHolding, db.gardenLedger, db.towerPrize]) {
      expect(await table.count({ where: { userId: ash.id } })).toBe(0);
    }
    expect(await plants.profile(db, misty.id)).toBeDefined();
    await ash.select(screen, ['Skip']);
    expect(screen.text).toContain('stage 1 of 20');
  });

  it.each([
    ['water', -1],
    ['plant:rose', 0],
    ['plot', 6],
  ])('the database itself refuses %s at %i', async (item, count) => {
    const { ash, db } = await bareStage();
    await open(ash, 'roster');
    await db.gardenHolding.deleteMany({ where: { item } });
    await expect(db.gardenHolding.create({ data: { userId: ash.id, item, count } })).rejects.toThrow(
      /check constraint/,
    );
  });
});
