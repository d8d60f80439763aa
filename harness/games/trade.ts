import { Rng } from '../../src/engines/rng.ts';
import type { Member, Message, Outcome } from '../../src/playground/index.ts';
import type { Driver } from '../drivers.ts';
import { Player } from '../player.ts';
import { driver as safari } from './safari.ts';

const SAFARI_STEPS = 40;
const choices = Rng.seeded(1);
/** Those whose visit may still be open. One left open would count as stuck. */
const inZone = new Set<string>();

export const driver: Driver = {
  name: 'trade',
  feature: 'trade',
  routes: { confirm: 1 },
  hasDuels: true,
  needsOpponent: true,
  /** Offers a Pokémon if the member has not, and goes catching if they have none. */
  async resume(member, { opponent, timeoutMs }) {
    if (inZone.has(member.id)) {
      const left = await member.command('safari leave', {}, { timeoutMs });
      if (left.text?.includes("aren't in the Safari Zone")) inZone.delete(member.id);
      return left;
    }
    const outcome = await member.command('trade', { member: opponent }, { timeoutMs });
    if (!outcome.message?.labels.includes('Offer') || outcome.message.isDeleted) return outcome;
    const { message: picker } = await member.click(outcome.message, 'Offer', { timeoutMs });
    const options = picker?.selects[0]?.options;
    if (options && !options.some((option) => option.default))
      await member.select(picker, [options[0].value], { timeoutMs });
    if (picker?.text.includes('no Pokémon')) {
      inZone.add(member.id);
      const catcher = new Player(safari, member, choices, { timeoutMs });
      for (let step = 0; step < SAFARI_STEPS; step++) await catcher.step();
    }
    return outcome;
  },
};

export async function offer(member: Member, board: Message, ids: string[]): Promise<Outcome> {
  return member.select((await member.click(board, 'Offer')).message, ids);
}

/** Opens a trade with both offers made, and long enough ago to be confirmed. */
export async function proposeTrade(
  { settle, clock },
  [one, ones]: [Member, string[]],
  [other, others]: [Member, string[]],
): Promise<Message> {
  const { message: board } = await one.command('trade', { member: other });
  await offer(one, board, ones);
  await offer(other, board, others);
  await settle();
  clock.time += 2000;
  return board;
}
