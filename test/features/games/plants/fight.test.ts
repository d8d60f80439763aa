import { describe, expect, it } from 'vitest';
import { DAY } from '../../../../harness/clock.ts';
import { endow, fightOnAuto, FULL_BLOOM, gardenOf, open, takeTurn } from '../../../../harness/games/plants.ts';
import { held, ownedPlant } from '../../../../src/features/games/plants/garden/garden.ts';
import { expectLedgerToAddUp } from '../../../support/ledger.ts';
import { MINUTE } from '../../../support/stage.ts';
import { bareStage } from './bare-stage.ts';

const everyDifficulty = (enemies) => ({ 1: enemies, 2: enemies, 3: enemies, 4: enemies, 5: enemies });
const runAt = (floor, enemies = ['daisy']) => ({ stage: floor, enemies, blessings: [], offer: [] });

/** Ash, fully grown, against one enemy that can't win. */
async function sureWin() {
  const world = await bareStage();
  await endow(world, world.ash, { ...FULL_BLOOM, encounters: everyDifficulty(['daisy']) });
  return world;
}

describe('choosing a Battle', () => {
  it('shows the same enemies after backing out, a restart and giving up, which pays nothing', async () => {
    const world = await bareStage();
    const { ash } = world;
    const screen = await open(ash, 'battle');
    const shown = screen.text;
    await ash.click(screen, 'Menu');
    await world.restart();
    await ash.click(screen, 'Battle');
    expect(screen.text).toBe(shown);
    for (const label of ['Fight', 'More', 'Give up', 'Battle']) await ash.click(screen, label);
    expect(screen.text).toBe(shown);
    expect(await world.db.gardenLedger.count({ where: { source: { not: 'start' } } })).toBe(0);
  });

  it('opens each difficulty with a win on the one before, and pays by difficulty', async () => {
    const world = await sureWin();
    const screen = await open(world.ash, 'battle');
    const { prompt } = await gardenOf(world, world.ash);
    expect((await world.ash.select(screen, ['2'], { menu: /difficulty/ })).text).toContain('🔒 Difficulty 2 opens');
    expect((await world.ash.forge(screen, `1:plants::${prompt}:battle-fight.2`)).text).toContain(
      'opens with a win at difficulty 1',
    );
    await fightOnAuto(world.ash, screen);
    await world.ash.click(screen, 'Try 2');
    await fightOnAuto(world.ash, screen);
    expect(screen.text).toMatch(/2 fertilizer, .*1 General pack, .*1 Radiant pack/);
  });

  it('remembers the team, pages a full roster, and takes only plants of your own', async () => {
    const world = await sureWin();
    const { ash, misty } = world;
    const screen = await open(ash, 'battle');
    await ash.click(screen, 'More plants');
    await ash.select(screen, ['Zinnia'], { menu: /^Pick up to/ });
    expect((await open(ash, 'tower')).text).toMatch(/Your team\*\*.*: \S+\sZinnia[^,]*\n/);

    const hers = await open(misty, 'battle');
    for (const values of [['rose'], [], ['constructor']]) {
      expect((await misty.forge(hers, '1:plants::0:battle-team.1-0', { values })).text).toContain('plants of your own');
    }
  });
});

describe('a fight', () => {
  async function against(enemies) {
    const world = await bareStage();
    await endow(world, world.ash, { plants: ['zinnia'], team: ['zinnia'], encounters: everyDifficulty(enemies) });
    const screen = await open(world.ash, 'battle');
    await world.ash.click(screen, 'Fight');
    return { ...world, screen };
  }

  it('asks for a target only when there is a choice', async () => {
    const { ash, screen } = await against(['camellia', 'primrose']);
    await ash.click(screen, 'Firecracker');
    expect(screen.text).toMatch(/Zinnia hit Camellia for \*\*\d+/);
    expect(screen.text).toContain('Firecracker ⏳2');
    expect(screen.buttons[1]).toMatchObject({ label: 'Firecracker', disabled: true });
  });

  it('offers each target, and a way back', async () => {
    const { ash, screen } = await against(['venus-flytrap', 'tulip']);
    const board = screen.text;
    await ash.click(screen, 'Pop');
    expect(screen.labels.slice(0, 3)).toEqual(['Venus Flytrap ▲', 'Tulip ▼', 'Pop']);
    expect(screen.text).toMatch(/Venus Flytrap \*\*94[^]*Tulip \*\*84/);
    await ash.click(screen, '‹ Back');
    expect(screen.text).toBe(board);
  });

  it('has no clock, is the only one at a time, and redraws for an old button', async () => {
    const { ash, screen, clock, db, settle } = await against(['magnolia']);
    const old = screen.copy();
    await takeTurn(ash, screen);
    const board = screen.text;
    clock.time += 30 * DAY + 16 * MINUTE;
    await settle();
    await ash.click(old, 'Pop');
    expect(screen.text.split('\n')).toEqual([expect.stringContaining('so it did nothing'), ...board.split('\n')]);
    expect((await open(ash, 'tower')).text).toBe(board);
    expect(await db.match.count()).toBe(1);
  });

  it("can't be played, seen or shared by another member", async () => {
    const { misty, db } = await against(['magnolia']);
    const { id } = await db.match.findFirst();
    const hers = await open(misty, 'roster');
    for (const route of ['play.auto', 'board', 'log.0', 'share.win']) {
      expect((await misty.forge(hers, `1:plants:${id}:0:${route}`)).text).toContain("another member's game");
    }
  });

  it('keeps its own copy of a plant that is watered meanwhile, and still pays it', async () => {
    const world = await against(['magnolia', 'rose', 'tulip']);
    const { ash, screen } = world;
    await endow(world, ash, { items: { water: 1 } });
    await ash.click(await open(ash, 'roster', { plant: 'zinnia' }), 'Water');
    const details = await open(ash, 'battle');
    for (const label of ['Inspect', 'Team']) await ash.click(details, label);
    expect(details.text).toMatch(/Zinnia.*\n\d+\/81/);
    await ash.click(screen, 'Auto');
    expect(ownedPlant(await gardenOf(world, ash), 'zinnia')).toMatchObject({ level: 2, xp: 3 });
  });

  it('is saved and paid once when its last answer is lost', async () => {
    const world = await sureWin();
    const screen = await open(world.ash, 'battle');
    await world.ash.click(screen, 'Fight');
    world.discord.fail('callback', 10062, { times: 1 });
    const answers = world.discord.counts.callback;
    await world.ash.click(screen, 'Auto', { timeoutMs: 1 });
    await expect.poll(() => world.discord.counts.callback).toBeGreaterThan(answers);
    await world.settle();
    await world.ash.click(screen, 'Auto');
    expect(screen.text).toContain('Victory');
    expect(held(await gardenOf(world, world.ash), 'fertilizer')).toBe(1);
  });

  it('that fails half-way through its payout saves nothing, and can be played again', async () => {
    const world = await sureWin();
    const screen = await open(world.ash, 'battle');
    await world.ash.click(screen, 'Fight');
    const sql = (statement) => world.store.withSession((session) => session.exec(statement));
    await sql(`ALTER TABLE "GardenHolding" ADD CONSTRAINT broken CHECK (item <> 'fertilizer')`);
    const failed = await world.ash.click(screen, 'Auto');
    await sql(`ALTER TABLE "GardenHolding" DROP CONSTRAINT broken`);
    expect([failed.text, world.errors.splice(0).length]).toEqual([expect.stringContaining('Your game is safe'), 1]);
    await expectLedgerToAddUp(world.db);
    await world.ash.click(screen, 'Auto');
    expect(screen.text).toContain('1 fertilizer');
  });

  it('that can not be read can be closed', async () => {
    const { ash, db, errors } = await against(['magnolia']);
    await db.match.updateMany({ data: { snapshot: {} } });
    const screen = await open(ash, 'battle');
    await ash.click(screen, 'Close it');
    await ash.click(screen, 'Battle');
    expect(screen.labels).toContain('Fight');
    expect(errors.splice(0)[0].msg).toContain('could not be read');
  });

  it('pages its whole log, and shares a win', async () => {
    const world = await bareStage();
    await endow(world, world.ash, { growth: { level: 30, stage: 2 } });
    const screen = await open(world.ash, 'battle');
    expect(await fightOnAuto(world.ash, screen)).toBe(true);
    await world.ash.click(screen, 'More');
    expect(await world.ash.click(screen, 'Share')).toMatchObject({
      isPrivate: false,
      text: expect.stringContaining('won with this team'),
    });
    for (const label of ['‹ Back', 'Log']) await world.ash.click(screen, label);
    let log = screen.text;
    while (screen.labels.includes('Next ›')) log += (await world.ash.click(screen, 'Next ›')).text;
    const events = (await world.db.matchLog.findMany()).flatMap((entry) => entry.events);
    expect(log.match(/ used \*\*/g)).toHaveLength(events.filter(({ type }) => type === 'skill').length);
  });
});

it.each([
  ['Plants is switched off', { switchedOff: ['plants'] }, 'switched off'],
  ['play is limited to another channel', { channelIds: ['100000000000000001'] }, 'is played in'],
])('a fight under way is finished, from its buttons and its command, after %s', async (_, settings, refusal) => {
  const world = await sureWin();
  const { ash } = world;
  const screen = await open(ash, 'tower');
  await ash.click(screen, 'Fight');
  await world.bot.host.servers.change(world.discord.server.id, settings);
  for (const label of ['All blessings', '‹ Back', 'Log', 'Fight']) await ash.click(screen, label);
  expect((await open(ash, 'seeds')).text).toContain(refusal);
  const resumed = await open(ash, 'battle');
  await ash.click(resumed, 'Auto');
  expect(resumed.text).toContain('Victory');
  expect((await open(ash, 'battle')).text).toContain(refusal);
});

describe('the Tower', () => {
  it("has its fight on the menu's Tower line", async () => {
    const world = await sureWin();
    await world.ash.click(await open(world.ash, 'tower'), 'Fight');
    const menu = await open(world.ash, 'menu');
    expect(menu.text.split('\n').filter((line) => line.includes('fight is waiting'))).toEqual([
      expect.stringContaining('**Tower**'),
    ]);
    expect((await world.ash.click(menu, 'Resume')).message.labels).toContain('Auto');
  });

  it('pays a stage on its first clear and then every five weeks', async () => {
    const world = await sureWin();
    const clear = async () => {
      await endow(world, world.ash, { towerRun: runAt(6) });
      await fightOnAuto(world.ash, await open(world.ash, 'tower'));
      return held(await gardenOf(world, world.ash), 'tower');
    };
    expect(await clear()).toBe(1);
    world.clock.time += 35 * DAY - 1;
    expect(await clear()).toBe(1);
    world.clock.time += 1;
    expect(await clear()).toBe(2);
  });

  it('keeps its offer, takes only a blessing from it, and marks it in All blessings', async () => {
    const world = await sureWin();
    const { ash } = world;
    await endow(world, ash, { towerRun: { ...runAt(2), offer: ['mulch', 'solstice', 'bell-jar'] } });
    const screen = await open(ash, 'tower');
    const { prompt } = await gardenOf(world, ash);
    expect((await ash.forge(screen, `1:plants::${prompt}:bless.superbloom`)).text).toContain("isn't open to you");
    expect((await ash.forge(screen, `1:plants::${prompt}:tower-fight`)).text).toContain('Pick a blessing first');
    for (const label of ['All blessings', '‹ Back']) await ash.click(screen, label);
    await Promise.all([ash.select(screen, ['Bell Jar']), ash.select(screen, ['Bell Jar'])]);
    await ash.click(screen, 'Fight');
    for (const label of ['Inspect', 'Team']) await ash.click(screen, label);
    expect(screen.text.match(/Ward \(1 hit\)/g)).toHaveLength(4);
    await ash.click(screen, '‹ Back');
    await ash.click(screen, 'All blessings');
    await ash.select(screen, ['Bell Jar']);
    expect(screen.text.match(/⭐\*\*.*?\*\*/g)).toEqual(['⭐**Bell Jar**']);
    expect(screen.text).toContain('Taken 1 time');
    await ash.click(screen, '‹ Back');
    expect(screen.labels).toContain('Auto');
  });

  it('ends a run with a loss, which pays a Lesser pack five times a day', async () => {
    const world = await bareStage();
    const lose = async () => {
      await endow(world, world.ash, { towerRun: { ...runAt(20, ['zinnia', 'moonflower']), blessings: ['mulch'] } });
      expect(await fightOnAuto(world.ash, await open(world.ash, 'tower'))).toBe(false);
      return gardenOf(world, world.ash);
    };
    for (let loss = 0; loss < 5; loss++) await lose();
    expect(held(await lose(), 'lesser')).toBe(5);
    world.clock.time += DAY;
    const garden = await lose();
    expect([held(garden, 'lesser'), garden.towerRun]).toMatchObject([6, { stage: 1, blessings: [] }]);
  });

  it('ends a run at the top', async () => {
    const world = await sureWin();
    await endow(world, world.ash, { towerRun: runAt(20) });
    const screen = await open(world.ash, 'tower');
    await fightOnAuto(world.ash, screen);
    expect(screen.text).toContain('cleared the Tower');
    expect(await gardenOf(world, world.ash)).toMatchObject({ bestTowerStage: 20, towerRun: { stage: 1 } });
  });
});
