import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DAY, HOUR } from '../../../../harness/clock.ts';
import { endow, gardenOf, open } from '../../../../harness/games/plants.ts';
import { SPECIES_IDS } from '../../../../src/engines/plants/species/index.ts';
import { held } from '../../../../src/features/games/plants/garden/garden.ts';
import { plants } from '../../../../src/features/games/plants/index.ts';
import { parseCustomId } from '../../../../src/host/custom-id.ts';
import { createHost } from '../../../../src/host/host.ts';
import { expectLedgerToAddUp } from '../../../support/ledger.ts';
import { stage } from '../../../support/stage.ts';

const TENDED = ['daisy', 'rose'];

/** `route.argument`s that carry the garden's prompt, and those that carry the fight's. */
const GARDEN_ACTIONS = [
  ...['general', 'tower', 'lesser', 'all'].map((pack) => `open.${pack}`),
  ...['water', 'evolve', 'take-seed', 'compost'].flatMap((care) => TENDED.map((species) => `${care}.${species}`)),
  'buy-pack',
  'redeem',
  'buy-plot',
  'sow',
  'sow',
  'fertilize.0',
  'fertilize.0',
  'fertilize.0',
  'harvest.0',
];
const FIGHT_STARTS = ['battle-fight.1', 'battle-fight.2', 'tower-fight', 'tower-fight', 'bless.skip', 'bless.skip'];
const FIGHT_ACTIONS = ['play.auto', 'play.auto', 'play.auto', 'play.give-up', 'play.continue'];

/** Clicks made at one moment, each on its own process, and how long passes before them. */
const moment = fc.record({
  waitMs: fc.constantFrom(0, HOUR, HOUR, DAY),
  actions: fc.array(
    fc.oneof(...[GARDEN_ACTIONS, FIGHT_STARTS, FIGHT_ACTIONS].map((list) => fc.constantFrom(...list))),
    {
      minLength: 2,
      maxLength: 5,
    },
  ),
});

/** Straight to the route, with no permission for pictures, so that the clicks meet in the database. */
async function click(host, { discord }, member, subject, prompt, action) {
  const id = parseCustomId(`1:plants:${subject}:${prompt}:${action}`);
  const request = {
    ...id,
    member: { id: member.id, displayName: 'Ash' },
    guildId: discord.server.id,
    channelId: discord.channel.id,
    botPermissions: 0n,
    values: id.route === 'sow' ? ['daisy'] : [],
    message: { id: '1', isPrivate: true },
  };
  return plants.routes[id.route].run(request, host);
}

async function expectEachRewardPaidOnce(db, userId) {
  const ledger = await db.gardenLedger.findMany({ where: { userId }, orderBy: { at: 'asc' } });
  const total = (wanted) => ledger.filter(wanted).reduce((sum, { change }) => sum + change, 0);
  const fights = await db.match.findMany({ where: { seats: { some: { userId } } }, orderBy: { createdAt: 'asc' } });
  expect(fights.filter(({ endedAt }) => !endedAt).length).toBeLessThanOrEqual(1);

  const prizePaidAt = new Map();
  for (const { id, snapshot, endedAt } of fights) {
    const paid = ledger.filter(({ source }) => source === `match:${id}`);
    expect(Object.fromEntries(paid.map(({ item, change }) => [item, change]))).toEqual(snapshot.payout?.supplies ?? {});
    if (paid[0]?.reason !== 'tower-won') continue;
    expect(endedAt - (prizePaidAt.get(snapshot.venue.stage) ?? 0)).toBeGreaterThanOrEqual(7 * DAY);
    prizePaidAt.set(snapshot.venue.stage, endedAt);
  }
  // A pack becomes exactly one plant, and a seed one crop or one harvest.
  expect(total(({ reason }) => reason === 'open')).toBe(0);
  const sown = total(({ reason }) => reason === 'harvest') + (await db.gardenCrop.count({ where: { userId } }));
  expect(sown).toBe(await db.gardenLedger.count({ where: { userId, reason: 'sow', change: -1 } }));
  return ledger.map(({ reason }) => reason);
}

it('random clicks at one moment never overdraw, always add up, and pay each reward once', async () => {
  const world = await stage();
  const { db, discord, clock } = world;
  const hosts = Array.from({ length: 5 }, () => createHost(world.bot.host));
  const reasons = new Set();
  let players = 0;

  const property = fc.asyncProperty(fc.array(moment, { minLength: 50, maxLength: 50 }), async (moments) => {
    const member = discord.member(`Player ${players++}`);
    const items = { water: 7, fertilizer: 14, tower: 2, 'plant:daisy': 4, 'plant:rose': 4, 'seed:daisy': 50 };
    await endow(world, member, {
      plants: [...TENDED, ...SPECIES_IDS.slice(0, 8)],
      growth: { level: 10, stage: 2 },
      items,
    });

    for (const { waitMs, actions } of moments) {
      clock.time += waitMs;
      const { prompt } = await db.garden.findUnique({ where: { userId: member.id } });
      const fight = await db.match.findUnique({ where: { liveKey: `plants:${member.id}` } });
      await Promise.all(
        actions.map((action, index) =>
          FIGHT_ACTIONS.includes(action)
            ? click(hosts[index], world, member, fight?.id ?? '', fight?.prompt ?? 0, action)
            : click(hosts[index], world, member, '', prompt, action),
        ),
      );
    }
    await expectLedgerToAddUp(db);
    for (const reason of await expectEachRewardPaidOnce(db, member.id)) reasons.add(reason);
  });
  await fc.assert(property, { seed: 27, numRuns: 2, endOnFailure: true });

  // Which click of a race wins is not seeded, so this asks only that the clicks did a fair spread of things.
  expect(reasons.size).toBeGreaterThanOrEqual(10);
});

it('a win pays once when the last move, giving up and an admin meet', async () => {
  const world = await stage();
  const { ash, db } = world;
  await endow(world, ash, { growth: { level: 30, stage: 3 } });
  await ash.click(await open(ash, 'battle'), 'Fight');
  const { id, prompt } = await db.match.findFirstOrThrow();
  const [first, second, third, admin] = Array.from({ length: 4 }, () => createHost(world.bot.host));
  await Promise.all([
    click(first, world, ash, id, prompt, 'play.auto'),
    click(second, world, ash, id, prompt, 'play.auto'),
    click(third, world, ash, id, prompt, 'play.give-up'),
    admin.matches.end(id, () => ({ reason: 'admin', winner: null })),
  ]);
  const { winner, revision } = await db.match.findFirstOrThrow();
  expect([revision, held(await gardenOf(world, ash), 'fertilizer')]).toEqual([1, winner === 0 ? 1 : 0]);
});

it('first visits at one moment plant one garden', async () => {
  const { ash, db } = await stage();
  const screens = await Promise.all(Array.from({ length: 6 }, () => open(ash, 'roster')));
  expect(new Set(screens.map(({ text }) => text)).size).toBe(1);
  expect(await db.gardenPlant.count()).toBe(4);
  await expectLedgerToAddUp(db);
});
