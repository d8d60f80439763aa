import { expect, it } from 'vitest';
import { MEMBER_ALLOWANCE } from '../../src/host/rate-limit.ts';
import { SECOND, stage } from '../support/stage.ts';

it('passes a burst of 300, then refuses that member alone in private until their allowance fills', async () => {
  const { ash, misty, clock, restart } = await stage();
  await restart({ allowance: MEMBER_ALLOWANCE, monotonicNow: clock.now });
  const helps = (member, count) => Promise.all(Array.from({ length: count }, () => member.command('help')));
  const refusals = (outcomes) =>
    outcomes.filter(({ text, isPrivate }) => isPrivate && text.includes('Wait a few seconds')).length;

  expect(refusals(await helps(ash, 303))).toBe(3);
  expect(refusals(await helps(misty, 1))).toBe(0);
  clock.time += SECOND;
  expect(refusals(await helps(ash, 6))).toBe(1);
});
