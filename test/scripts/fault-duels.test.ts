import { describe, expect, it } from 'vitest';
import { battleDriver } from '../../harness/battle-driver.ts';
import { gather } from '../../harness/places.ts';
import { Player } from '../../harness/player.ts';
import { AnswerLog } from '../../scripts/fault-run/answer-log.ts';
import { findStuck, liveRevisions } from '../../scripts/fault-run/audit.ts';
import { returnToEachDuel } from '../../scripts/fault-run/duels.ts';
import { Rng } from '../../src/engines/rng.ts';
import { MINUTE, stage } from '../support/stage.ts';

/** Each of two members in a group has begun a duel with the other. */
async function stageDuels(mode) {
  const world = await stage();
  const pair = gather(world.discord, 'group', [world.ash, world.misty]);
  for (const [seat, member] of pair.entries()) {
    const opponent = pair[1 - seat];
    const { message } = await member.command('battle start', { mode, opponent });
    await opponent.click(message, 'Accept');
    await world.pass(MINUTE);
  }
  const players = pair.map(
    (member, seat) => new Player(battleDriver(mode), member, Rng.seeded(seat), { opponent: pair[1 - seat] }),
  );
  return { db: world.db, ash: pair[0], players };
}

describe.each(['classic', 'gen1'])('with two %s duels in one chat', (mode) => {
  it('the fault run plays on in both, and gives up neither', async () => {
    const { db, players } = await stageDuels(mode);
    const before = await liveRevisions(db);
    expect(await findStuck(db, before)).toHaveLength(2);

    await returnToEachDuel(players, new AnswerLog());
    expect(await findStuck(db, before)).toEqual([]);
    expect(await db.match.count({ where: { endReason: { not: 'played' } } })).toBe(0);
  });

  it('the fault run plays on in the earlier one when the later one has just ended', async () => {
    const { db, ash, players } = await stageDuels(mode);
    await ash.click((await ash.command('battle forfeit')).message, '1');
    const before = await liveRevisions(db);
    expect(await findStuck(db, before)).toHaveLength(1);

    await returnToEachDuel(players, new AnswerLog());
    expect(await findStuck(db, before)).toEqual([]);
  });

  it('a player who has lost the board gets one back', async () => {
    const { ash } = await stageDuels(mode);
    const { text, isPrivate } = await battleDriver(mode).resume(ash, {});
    expect([text, isPrivate]).toEqual([expect.stringContaining('Misty'), false]);
  });
});
