import { expect, test } from 'vitest';
import { ButtonHands } from '../../harness/journey/button-hands.ts';
import { playUntil } from '../../harness/journey/play-through.ts';
import { SensiblePlayer } from '../../harness/journey/sensible-player.ts';
import { findDoubled } from '../../scripts/fault-run/audit.ts';
import { Rng } from '../../src/engines/rng.ts';
import { bareStage } from '../features/journey/start.ts';

test("the audit passes a Journey's first chapter, and finds a lost Pokémon, an unpaid prize and a free ball", async () => {
  const { ash, db } = await bareStage();
  await playUntil(await new ButtonHands(db, ash).open('Squirtle'), new SensiblePlayer('types', Rng.seeded(1)), 1, 400);
  expect(await findDoubled(db)).toEqual([]);

  await db.pokemon.deleteMany({ where: { partySlot: 1 } });
  expect(await findDoubled(db)).toEqual([expect.stringContaining('each starter, gift and catch')]);
  const wrongBattles = async () => (await findDoubled(db)).filter((fault) => fault.includes('Journey battle')).length;
  const { count: prizes } = await db.bagLedger.deleteMany({ where: { item: 'money', reason: 'payout' } });
  expect(await wrongBattles()).toBe(prizes);
  await db.bagLedger.deleteMany({ where: { reason: 'ball' } });
  expect(await wrongBattles()).toBeGreaterThan(prizes);
});
