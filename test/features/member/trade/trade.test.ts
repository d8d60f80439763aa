import { describe, expect, it } from 'vitest';
import { enterZone, stockPc } from '../../../../harness/games/safari.ts';
import { offer, proposeTrade } from '../../../../harness/games/trade.ts';
import { readParty, setParty, takeIntoBattle } from '../../../../src/features/member/pc/index.ts';
import { MINUTE, stage } from '../../../support/stage.ts';

const KADABRA = 64;

/** Ash has a1 (a Kadabra) and a2, and Misty has m1. Ash offers both. */
async function stageTrade() {
  const world = await stage();
  const { ash, misty, db } = world;
  await stockPc(db, ash, [{ id: 'a1', species: KADABRA, nickname: '*Spoon*' }, { id: 'a2' }]);
  await stockPc(db, misty, [{ id: 'm1', species: 120 }]);
  const board = await proposeTrade(world, [ash, ['a1', 'a2']], [misty, ['m1']]);
  const owners = async () =>
    (await db.pokemon.findMany({ orderBy: { id: 'asc' } }))
      .map(({ userId }) => (userId === ash.id ? 'Ash' : 'Misty'))
      .join();
  const bothConfirm = async () => (await ash.click(board, 'Confirm'), misty.click(board, 'Confirm'));
  return { ...world, board, owners, bothConfirm };
}

const AS_BEFORE = 'Ash,Ash,Misty';

describe('a trade', () => {
  it('shows both offers in full, and swaps them once, with a record, when both confirm', async () => {
    const { ash, misty, db, board, owners, restart } = await stageTrade();
    expect(board.pinged).toEqual([misty.id]);
    expect(board.text).toMatch(
      /\\\*Spoon\\\*\*\* · Kadabra · Lv 25\n-# Disable, Confusion.*\n-# HP \d+ · Atk \d+.* DVs 20/,
    );
    await ash.click(board, 'Confirm');
    expect(await owners()).toBe(AS_BEFORE);
    await restart();
    await misty.clickMany(board, 'Confirm', 3);
    expect([await owners(), board.text]).toEqual(['Misty,Misty,Ash', expect.stringContaining('Traded!')]);
    expect(await db.tradeRecord.count({ where: { userId: misty.id, wasReceived: true } })).toBe(2);
    expect(await db.tradeRecord.count()).toBe(6);
    expect((await db.ownedSpecies.findMany({ where: { userId: misty.id } })).map(({ species }) => species)).toContain(
      KADABRA,
    );
  });

  it('offers evolution afterwards, to the new trainer alone', async () => {
    const { ash, misty, db, board, bothConfirm } = await stageTrade();
    await bothConfirm();
    expect((await ash.click(board, 'Evolve *Spoon*')).text).toContain('Only the trainer');
    for (const answer of await misty.clickMany(board, 'Evolve *Spoon*', 2))
      expect(answer).toMatchObject({ isPrivate: true, text: expect.stringContaining('evolved into **Alakazam**') });
    expect(await db.pokemon.findUnique({ where: { id: 'a1' } })).toMatchObject({
      species: 65,
      level: 25,
      nickname: '*Spoon*',
    });
  });

  it('counts on the Pokédex leaderboard at once, as does the evolution', async () => {
    const { ash, misty, db, board, bothConfirm } = await stageTrade();
    const standings = async () => (await ash.command('leaderboard', { board: 'journey-pokedex' })).text;
    const owned = await db.ownedSpecies.count({ where: { userId: misty.id } });
    await bothConfirm();
    expect(await standings()).toContain(`Misty · ${owned + 2} of 151`);
    await misty.click(board, 'Evolve *Spoon*');
    expect(await standings()).toContain(`Misty · ${owned + 3} of 151`);
  });

  it('clears both confirmations at any change, and gives time to look', async () => {
    const { ash, misty, board, owners, settle, clock } = await stageTrade();
    await misty.click(board, 'Confirm');
    const before = board.copy();
    await offer(ash, board, ['a2']);
    await settle();
    expect(board.text).not.toContain('has confirmed');
    expect((await misty.click(before, 'Confirm')).text).toContain('nothing changed');
    expect((await misty.click(board, 'Confirm')).text).toContain('changed a moment ago');
    clock.time += 2000;
    await ash.click(board, 'Confirm');
    expect(await owners()).toBe(AS_BEFORE);
  });

  it.each([
    ['renamed', (db) => db.pokemon.update({ where: { id: 'a1' }, data: { nickname: 'Mewtwo' } })],
    ['levelled', (db) => db.pokemon.update({ where: { id: 'a1' }, data: { level: 26 } })],
    ['released', (db) => db.pokemon.delete({ where: { id: 'a1' } })],
  ])('counts a Pokémon that is %s meanwhile as a change', async (_, change) => {
    const { ash, misty, db, board } = await stageTrade();
    await ash.click(board, 'Confirm');
    await change(db);
    await misty.click(board, 'Confirm');
    expect(board.text).not.toMatch(/has confirmed|Traded/);
    expect(board.text).toMatch(/⚠️ \*\*Ash\*\*'s .*Kadabra\)? has /);
    expect(await db.tradeRecord.count()).toBe(0);
  });

  it('waits for a battle that an offered Pokémon is in', async () => {
    const { ash, misty, db, board, owners, bothConfirm } = await stageTrade();
    await enterZone(ash);
    await takeIntoBattle(db, ash.id, ['a2'], (await db.match.findFirstOrThrow({ where: { game: 'safari' } })).id);
    expect((await bothConfirm()).text).toContain('in a battle under way');
    expect(await owners()).toBe(AS_BEFORE);
    await ash.command('safari leave');
    await misty.click(board, 'Confirm');
    expect(await owners()).toBe('Misty,Misty,Ash');
  });

  it('leaves nobody without a party, and gives none to a member who had none', async () => {
    const { ash, misty, db, bothConfirm } = await stageTrade();
    await setParty(db, ash.id, ['a2', 'a1']);
    await bothConfirm();
    expect(await readParty(db, ash.id)).toMatchObject([{ id: 'm1', partySlot: 0 }]);
    expect(await readParty(db, misty.id)).toEqual([]);
  });

  it('is refused if a PC would overflow', async () => {
    const { misty, db, bothConfirm } = await stageTrade();
    await stockPc(
      db,
      misty,
      Array.from({ length: 999 }, () => ({})),
    );
    expect((await bothConfirm()).text).toContain('**Misty** has no room');
  });

  it('blocks nothing while it is ignored, and then expires', async () => {
    const { ash, brock, board, owners, pass } = await stageTrade();
    const { message: second } = await ash.command('trade', { member: brock });
    expect((await offer(ash, second, ['a1'])).text).toContain('You offer **\\*Spoon\\*** · Kadabra');
    expect((await brock.click(second, 'Offer')).text).toContain('no Pokémon to offer');
    expect((await brock.click(board, 'Confirm')).text).toContain('This one is between');
    await pass(10 * MINUTE + 10_000);
    expect([board.text, await owners()]).toEqual([expect.stringContaining('has expired'), AS_BEFORE]);
  });

  it('can be cancelled after confirming, and takes no Pokémon that is not your own', async () => {
    const { ash, board, settle } = await stageTrade();
    const { message: picker } = await ash.click(board, 'Offer');
    await ash.forge(picker, picker.selects[0].custom_id, { values: ['a2', 'm1'] });
    expect(picker.text).toMatch(/You offer \*\*Rhyhorn\*\* · Lv 25\./);
    await settle();
    await ash.click(board, 'Confirm');
    await ash.click(board, 'Cancel');
    expect(board.text).toContain('was cancelled by **Ash**');
  });
});
