import { expect, it, onTestFinished } from 'vitest';
import { setOut } from '../../../../harness/games/journey.ts';
import { stockPc } from '../../../../harness/games/safari.ts';
import { pick, Rng, sample } from '../../../../src/engines/rng.ts';
import { connectStore } from '../../../../src/store/open-store.ts';
import { launch, realTimeDiscord, TALLGRASS_START } from '../../../support/bot-process.ts';
import { newLocation, onServer } from '../../../support/database.ts';

const ROUNDS = 14;
const NAMES = ['Ash', 'Misty', 'Brock'];

/** A trigger notes every Pokémon that is made, moved or deleted, whichever process does it. */
const WATCH = `
  CREATE TABLE moves (n serial, id text, was text, now text);
  CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    IF OLD."userId" IS DISTINCT FROM NEW."userId" THEN
      INSERT INTO moves (id, was, now) VALUES (coalesce(OLD.id, NEW.id), OLD."userId", NEW."userId");
      IF NEW.id IS NOT NULL AND EXISTS (SELECT FROM "Match" WHERE id = OLD."matchId" AND "endedAt" IS NULL) THEN
        RAISE 'traded out of a battle';
      END IF;
    END IF;
    RETURN NULL;
  END $$;
  CREATE TRIGGER note AFTER INSERT OR UPDATE OR DELETE ON "Pokemon" FOR EACH ROW EXECUTE FUNCTION note();`;

it.runIf(onServer)(
  'makes, loses and doubles no Pokémon while trades, releases, battles and deletions race in two processes',
  async () => {
    const discord = await realTimeDiscord();
    const location = await newLocation();
    const servers = [0, 1].map((shard) => discord.addServer({ shard: [shard, 2] }));
    const bots = [0, 1].map((shard) =>
      launch(TALLGRASS_START, discord, location, { SHARD_COUNT: '2', SHARD_IDS: String(shard) }),
    );
    await Promise.all(bots.map((bot) => bot.ready()));
    const store = await connectStore(location);
    onTestFinished(() => store.close());
    const { db } = store;
    await store.withSession((session) => session.exec(WATCH));
    const rng = Rng.seeded(17);
    const idsOf = async ({ id: userId }) =>
      (await db.pokemon.findMany({ where: { userId }, orderBy: { id: 'asc' } })).map(({ id }) => id);
    const outcomes = new Set();

    for (let round = 0; round < ROUNDS; round++) {
      // Each member is on both servers, and so in both processes.
      const [[ash, ashThere], [misty, mistyThere], [, brockThere]] = NAMES.map((name) =>
        servers.map(({ channel }) => discord.member(`${name} ${round}`, channel)),
      );
      for (const member of [ash, misty, brockThere])
        await stockPc(
          db,
          member,
          [0, 1].map((index) => ({ id: `${member.name[0]}${round}-${index}` })),
        );
      const start = (await mistyThere.command('journey menu')).message;
      await mistyThere.click(start, 'Bulbasaur');
      await setOut(ashThere);
      const before = new Map((await db.pokemon.findMany()).map(({ id, userId }) => [id, userId]));

      // Ash offers the same Pokémon to two members at once.
      const contested = `A${round}-0`;
      const propose = async (own, partner) => {
        const { message: board } = await own.command('trade', { member: partner });
        await own.select((await own.click(board, 'Offer')).message, [contested]);
        await partner.select((await partner.click(board, 'Offer')).message, [pick(rng, await idsOf(partner))]);
        await discord.waitFor(() => board.labels.includes('Confirm'));
        await db.$executeRaw`UPDATE "Match" SET snapshot = regexp_replace(snapshot::text, '"changedAt":\\d+', '"changedAt":0', 'g')::json WHERE game = 'trade'`;
        await own.click(board, 'Confirm');
        const seen = board.copy();
        return () => partner.click(seen, 'Confirm');
      };
      const trades = [await propose(ash, misty), await propose(ashThere, brockThere)];
      const victim = pick(rng, [ashThere, mistyThere, undefined, undefined]);
      const question = victim && (await victim.command('profile delete')).message;
      const pc = (await ashThere.command('pc')).message;
      const rivals = [
        () => ashThere.forge(pc, `1:pc:${contested}:0:release`),
        () => mistyThere.click(start, 'Set out'),
      ];
      const racers = [
        ...trades,
        ...sample(rng, rivals, rng.below(3)),
        ...(victim ? [() => victim.click(question, 'Delete everything')] : []),
      ];
      const { last } = (await db.$queryRaw`SELECT coalesce(max(n), 0) AS last FROM moves`)[0];
      const answers = await Promise.all(sample(rng, racers, racers.length).map((race) => race()));

      expect(answers.map(({ text }) => text).join('\n')).not.toContain('went wrong');
      const moves = await db.$queryRaw`SELECT id, was, now FROM moves WHERE n > ${last} ORDER BY n`;
      const handedOver = moves.filter(({ was, now }) => was && now);
      expect(handedOver.length, 'at most one trade went through, and both ways').toBeOneOf([0, 2]);
      const owners = new Map(before);
      for (const { id, was, now } of moves) {
        expect(was, `${id} moved from its owner`).toBe(owners.get(id) ?? null);
        if (!now)
          expect(was === victim?.id || (id === contested && was === ash.id), `${id} was released or erased`).toBe(true);
        if (!was) expect(now, 'only a starter is new').toBe(misty.id);
        owners.set(id, now);
      }
      expect(
        await db.$queryRaw`SELECT "userId" FROM "Journey" j WHERE NOT EXISTS (SELECT FROM "Pokemon" p WHERE p."userId" = j."userId" AND "partySlot" IS NOT NULL)`,
        'journeys with no party',
      ).toEqual([]);
      outcomes.add(handedOver.length > 0);
    }
    expect(outcomes, 'some trades won their race').toContain(true);
  },
);
