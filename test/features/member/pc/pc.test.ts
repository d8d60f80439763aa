import { describe, expect, it } from 'vitest';
import { catchOne, enterZone, lineUpThrow, savedVisit, stockPc, wildOf } from '../../../../harness/games/safari.ts';
import { safari } from '../../../../src/features/games/safari/index.ts';
import { findPokemon, pc, setParty, takeIntoBattle, readPcPage } from '../../../../src/features/member/pc/index.ts';
import { stage } from '../../../support/stage.ts';

const many = (length, each = () => ({})) => Array.from({ length }, (_, index) => each(index));
const listed = (screen) => screen.selects[0].options.map(({ label }) => label.replace(/^\d+\. /, ''));
const open = (member, screen, label) => member.select(screen, [label], { menu: /rename/ });

async function openPc(member, options) {
  return (await member.command('safari pc', options)).message;
}

async function releaseFirst(member) {
  const screen = await openPc(member);
  await open(member, screen, /^1\./);
  await member.click(screen, 'Release');
  await member.click(screen, 'Release for good');
  return screen;
}

describe("Bill's PC", () => {
  it('points an empty one to the gate, and says where each species lives', async () => {
    const { ash } = await stage();
    const screen = await openPc(ash);
    expect(screen.text).toContain('**0 of 151** species');
    expect((await ash.click(screen, 'To the gate')).text).toContain('₽500');
    await ash.click(screen, 'Safari species');
    expect(screen.text).toMatch(/Dragonair.*🟡 Super Rod in Center/);
    expect(screen.text).toMatch(/Pinsir.*🔵 Center, East 🟡 North, West/);
  });

  it("pages through 1,000 of the longest lines within Discord's limits, missing none", async () => {
    const { ash, db } = await stage();
    await stockPc(
      db,
      ash,
      many(1000, () => ({ species: 115, level: 33, nickname: '*'.repeat(10) })),
    );
    const screen = await openPc(ash, { sort: 'dvs' });
    const seen = new Set();
    for (;;) {
      for (const { value } of screen.selects[0].options) seen.add(value);
      if (!screen.labels.includes('Next ›')) break;
      await ash.click(screen, 'Next ›');
    }
    expect(seen.size).toBe(1000);
    expect(screen.text).toContain('Page 100 of 100 · 1,000 of 1,000 stored');
    expect((await ash.click(screen, 'Release several')).kind).toBe('modal');
  });

  it('sorts five ways, with ties going to the newest', async () => {
    const { ash, db } = await stage();
    await stockPc(db, ash, [
      { species: 113, level: 23, nickname: 'egg', attackDv: 15 },
      { species: 29, level: 22, nickname: 'Zed', attackDv: 0 },
      { species: 128, level: 28 },
      { species: 84, level: 28 },
    ]);
    const screen = await openPc(ash);
    const orders = {};
    for (const order of ['newest', 'name', 'species', 'level', 'dvs']) {
      await ash.select(screen, [order], { menu: screen.selects[1].custom_id });
      orders[order] = listed(screen)
        .map((label) => label.split(' ')[0])
        .join(' ');
    }
    expect(orders).toEqual({
      newest: 'Doduo Tauros Zed egg',
      name: 'Doduo egg Tauros Zed',
      species: 'Zed Doduo egg Tauros',
      level: 'Doduo Tauros egg Zed',
      dvs: 'egg Doduo Tauros Zed',
    });
  });

  it('sorts an accented name with its letter', async () => {
    const { ash, db } = await stage();
    await stockPc(
      db,
      ash,
      ['Sam', 'Émile', 'Fay', 'dot'].map((nickname) => ({ nickname })),
    );
    const { message } = await ash.command('pc', { sort: 'name' });
    expect(listed(message).map((label) => label.split(' ')[0])).toEqual(['dot', 'Émile', 'Fay', 'Sam']);
  });

  it('releases neither the last of a party nor one that is in a battle under way', async () => {
    const { ash, db } = await stage();
    const [first, second] = (await stockPc(db, ash, [{}, {}])).map(({ id }) => id);
    const screen = await openPc(ash);
    const release = async (id) => {
      await ash.forge(screen, `1:pc:${id}:0:release`);
      return (await ash.click(screen, 'Release for good')).text;
    };
    await setParty(db, ash.id, [first, second]);
    await enterZone(ash);
    await takeIntoBattle(db, ash.id, [first], (await db.match.findFirstOrThrow()).id);
    expect(await release(first)).toContain('in a battle under way');
    await ash.command('safari leave');
    expect(await release(first)).toContain('back to the wild');
    expect(await release(second)).toContain('no party');
    expect(await db.pokemon.findMany()).toMatchObject([{ id: second, partySlot: 0 }]);
  });

  it('renames, clears a nickname, and goes back to the same page and order', async () => {
    const { ash, db } = await stage();
    await stockPc(
      db,
      ash,
      many(11, (index) => ({ level: 20 + index })),
    );
    const screen = await openPc(ash, { sort: 'level' });
    await ash.click(screen, 'Next ›');
    await open(ash, screen, /^11\./);
    expect(screen.text).toMatch(/Horn Attack[^]*HP \*\*66\*\* · DV 10/);
    const rename = async (name) =>
      ash.submit((await ash.click(screen, /^(Nickname|Rename)$/)).modal, { Nickname: name });
    await rename('Rocky');
    await rename('');
    expect(screen.text).not.toContain('Rocky');
    await rename('Pebble');
    await ash.click(screen, /Back/);
    expect(listed(screen)).toEqual(['Pebble · Rhyhorn · Lv 20']);
  });

  it('releases only after asking, one or several, and falls back to a page that exists', async () => {
    const { ash, db } = await stage();
    await stockPc(db, ash, many(12));
    const screen = await openPc(ash);
    await open(ash, screen, /^1\./);
    await ash.click(screen, 'Release');
    await ash.click(screen, 'Keep it');
    expect(await db.pokemon.count()).toBe(12);

    await ash.click(screen, 'Next ›');
    await ash.submit((await ash.click(screen, 'Release several')).modal, { catches: [/^11\./, /^12\./] });
    expect(screen.text).toMatch(/Rhyhorn.* and .*Rhyhorn.* went back[^]*Page 1 of 1 · 10 of/);
  });

  it('keeps the receipt of a doubled release', async () => {
    const { ash, db } = await stage();
    await stockPc(db, ash, many(2));
    const screen = await openPc(ash);
    await open(ash, screen, /^1\./);
    await ash.click(screen, 'Release');
    await ash.clickMany(screen, 'Release for good', 2);
    expect(screen.text).toMatch(/went back to the wild[^]*1 of 1,000/);
  });

  it('explains an old button for a Pokémon that has gone', async () => {
    const world = await stage();
    const { ash } = world;
    await enterZone(ash);
    const screen = await catchOne(world, ash);
    const oldList = await openPc(ash);
    const { modal } = await ash.click(screen, 'Nickname');
    await releaseFirst(ash);
    const answers = [
      await ash.submit(modal, { Nickname: 'Late' }),
      await ash.click(screen, 'Nickname'),
      await ash.click(screen, 'Share'),
      await open(ash, oldList, /^1\./),
    ];
    for (const answer of answers)
      expect(answer).toMatchObject({ isPrivate: true, text: expect.stringContaining("isn't in your PC") });
  });

  it.each(['catch', 'break-free'])('refuses a ball at no cost when full, where it would %s', async (outcome) => {
    const world = await stage();
    const { ash, db } = world;
    await stockPc(db, ash, many(1000));
    await enterZone(ash);
    const screen = await lineUpThrow(world, ash, outcome);
    const before = await db.match.findFirst();
    const refusal = await ash.click(screen, 'Ball');
    expect(refusal).toMatchObject({ kind: 'reply', isPrivate: true, text: expect.stringContaining('is full') });
    expect(await db.match.findFirst()).toEqual(before);

    await releaseFirst(ash);
    await ash.click(screen, 'Ball');
    expect(await savedVisit(db)).toMatchObject({ balls: 29 });
    expect(await db.pokemon.count()).toBe(outcome === 'catch' ? 1000 : 999);
  });

  it("gives other features a member's own catches only", async () => {
    const { ash, misty, db } = await stage();
    const [{ id }] = await stockPc(db, ash, [{ nickname: 'Pebble' }, {}, {}]);
    const dvs = { hp: 10, attack: 1, defense: 2, speed: 3, special: 4 };
    const pebble = { id, nickname: 'Pebble', species: 111, level: 25, dvs };
    expect(await findPokemon(db, ash.id, id)).toMatchObject(pebble);
    expect(await readPcPage(db, ash.id, 9, { size: 2 })).toMatchObject({ pokemon: [pebble], total: 3 });
    expect(await findPokemon(db, misty.id, id)).toBeUndefined();
    expect((await readPcPage(db, misty.id, 0)).total).toBe(0);
  });
});

describe('the records', () => {
  it('count each species once, through a release, on each server where a catch is made', async () => {
    const world = await stage();
    const { ash, db, discord } = world;
    await enterZone(ash);
    expect((await catchOne(world, ash)).text).toContain('1 of 27');
    await releaseFirst(ash);
    expect((await catchOne(world, ash)).text).not.toContain('new species');
    await releaseFirst(ash);
    const other = discord.addServer();
    await catchOne(world, ash.in(other.channel), { wild: wildOf('Tauros', 26) });

    for (const board of ['safari', 'journey-pokedex']) {
      const scores = await db.score.findMany({ where: { board } });
      expect(Object.fromEntries(scores.map(({ guildId, score }) => [guildId, score])), board).toEqual({
        [discord.server.id]: 2,
        [other.id]: 2,
      });
    }
    expect((await safari.profile(db, ash.id, other.id)).lines).toEqual([
      '2 of 27 species caught',
      '3 catches in 1 visit',
      "1 in Bill's PC",
    ]);
  });

  it("are exported and erased for one member, leaving another's", async () => {
    const world = await stage();
    const { ash, misty, db } = world;
    for (const member of [ash, misty]) {
      await enterZone(member);
      await catchOne(world, member);
    }
    const whole = {
      trainer: { name: 'Ash', visits: 1, catches: 1 },
      species: [{ species: 'Chansey' }],
      pc: [{ species: 'Chansey', level: 23, area: 'center' }],
    };
    expect(await safari.exportUser(db, ash.id)).toMatchObject(whole);
    for (const feature of [pc, safari]) await db.$transaction((tx) => feature.eraseUser(tx, ash.id));
    expect(await safari.exportUser(db, ash.id)).toEqual({ trainer: null, species: [], pc: [] });
    expect(await safari.profile(db, ash.id)).toBeUndefined();
    expect(await safari.exportUser(db, misty.id)).toMatchObject(whole);
  });
});
