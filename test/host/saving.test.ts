import { describe, expect, it } from 'vitest';
import { battleComputer } from '../../harness/games/classic.ts';
import { KeyTaken } from '../../src/host/match/matches.ts';
import { stage } from '../support/stage.ts';

async function stageMatch() {
  const world = await stage();
  await battleComputer(world.ash);
  const { id } = await world.db.match.findFirstOrThrow();
  return { ...world, id, matches: world.bot.host.matches };
}

describe('saving a match', () => {
  it('keeps any change to a seat, even one made inside its team', async () => {
    const { matches, id, misty } = await stageMatch();
    const alter = (change) => matches.change(id, ({ seats: [seat] }) => (change(seat), { samePrompt: true }));
    await alter((seat) => (seat.remark = 'Well played'));
    await alter((seat) => (seat.team = { members: [] }));
    await alter((seat) => seat.team.members.push(25));
    await alter((seat) => (seat.userId = misty.id));
    const [seat] = (await matches.load(id)).seats;
    expect(seat).toMatchObject({ remark: 'Well played', team: { members: [25] }, userId: misty.id });
  });

  it('fails at once if a seat is added or taken away', async () => {
    const { matches, id } = await stageMatch();
    await expect(matches.change(id, ({ seats }) => (seats.pop(), {}))).rejects.toThrow(/gain or lose a seat/);
  });

  it('gives a column that is added later its default', async () => {
    const { matches, id, db } = await stageMatch();
    const match = await matches.load(id);
    const undone = db.$transaction(async (tx) => {
      for (const table of ['Match', 'Seat', 'MatchLog'])
        await tx.$executeRawUnsafe(`ALTER TABLE "${table}" ADD extra int NOT NULL DEFAULT 7`);
      await matches.createIn(tx, { ...match, id: 'new', place: match, liveKey: 'new' });
      expect(await tx.$queryRaw`SELECT extra FROM "Seat" WHERE "matchId" = 'new'`).toEqual([
        { extra: 7 },
        { extra: 7 },
      ]);
      throw new Error('Undo it');
    });
    await expect(undone).rejects.toThrow('Undo it');
  });

  it('leaves its transaction usable when the key is taken', async () => {
    const { matches, id, db } = await stageMatch();
    const match = await matches.load(id);
    await db.$transaction(async (tx) => {
      expect(await matches.createIn(tx, { ...match, id: 'new', place: match })).toBeInstanceOf(KeyTaken);
      expect([await tx.match.count(), await tx.seat.count()]).toEqual([1, 2]);
    });
  });
});

it('refuses to read back an event that its game could not have logged', async () => {
  const { matches, id, db } = await stageMatch();
  const { game } = await matches.load(id);
  expect(await matches.publicEvents(game, id)).toContainEqual(expect.objectContaining({ type: 'pick' }));
  await db.matchLog.updateMany({ data: { events: [{ type: 'hit', seat: 9 }] } });
  await expect(matches.publicEvents(game, id)).rejects.toThrow(/seat/);
});
