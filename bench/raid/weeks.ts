import { seededRngs } from '../../harness/bot.ts';
// Weeks of raids through the real buttons, as a check on what `balance.ts` finds on the engine.
import { DAY } from '../../harness/clock.ts';
import { isOver, openCard } from '../../harness/games/raid.ts';
import { runFor } from '../../harness/moved-clock.ts';
import { findWrongRaids } from '../../harness/raid-audit.ts';
import { TRIES_A_DAY, usualPlayer } from '../../src/engines/raid/index.ts';
import type { Rng } from '../../src/engines/rng.ts';
import { raidGame } from '../../src/features/server/raid/game.ts';
import { customIds } from '../../src/host/custom-id.ts';
import { actionOf } from '../../src/libraries/battle-view/index.ts';
import type { Member } from '../../src/playground/index.ts';
import { withBot, type World } from '../in-process.ts';
import { report } from '../report.ts';

async function useTries({ bot }: World, member: Member, rng: Rng): Promise<void> {
  const screen = await openCard(member);
  while (screen.labels[0]?.startsWith('Fight')) {
    await member.click(screen, screen.labels[0]);
    while (!isOver(screen)) {
      const match = await bot.host.matches.resume(raidGame, `raid:${member.channel.server!.id}:${member.id}`);
      const { id: subject, prompt, state } = match!;
      await member.click(
        screen,
        customIds('raid')('play', { subject, prompt, argument: actionOf(usualPlayer(state.battle, 0, rng)) }),
      );
    }
  }
  screen.delete();
}

export function playWeeks(size: number, weeks: number, seed: number, rng: Rng): Promise<void> {
  return withBot({ newRng: seededRngs(seed), picturesOff: true }, async (world) => {
    const { discord, db, clock } = world;
    const members = Array.from({ length: size }, (_, index) => discord.member(`member ${index}`));
    // The server is taken to have played the week before, since a first boss can only guess at its size.
    const today = Math.floor(clock.time / DAY);
    const before = { week: (today + 3) / 7 - 1, firstDay: today - 7, endDay: today - 1, tries: 7 * TRIES_A_DAY * size };
    await db.raid.create({ data: { guildId: discord.server.id, species: 143, stars: 5, maxHp: 1, ...before } });

    const days: (number | undefined)[] = [];
    for (let week = 0; week < weeks; week++) {
      for (let day = 0; day < 7; day++) {
        for (const member of members) await useTries(world, member, rng);
        await runFor(world, DAY);
      }
      const { damage, maxHp, firstDay, endDay, stars } = await db.raid.findFirstOrThrow({ orderBy: { week: 'desc' } });
      days.push(damage >= maxHp ? endDay! - firstDay + 1 : undefined);
      console.log(
        `  Week ${week + 1}, ${stars} stars: ${days.at(-1) ? `it fell on day ${days.at(-1)}` : 'it got away'}`,
      );
    }
    const won = days.filter((day) => day !== undefined);
    report(`${size} playing: weeks won, of ${weeks}`, won.length);
    report('Wins before day 4', won.filter((day) => day < 4).length, '', { atMost: 0 });
    // The audit reads the fights, and those of a month ago have been pruned.
    if (weeks <= 4) report('Disagreements in the records', (await findWrongRaids(db)).length, '', { atMost: 0 });
  });
}
