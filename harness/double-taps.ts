import { isWalking } from '../src/engines/safari/visit.ts';
import { parseCustomId } from '../src/host/custom-id.ts';

/** An ignored tap is only acknowledged, so there is no later answer to wait for. */
export const SECOND_TAP = { secondTapMs: 250, until: 'callback' } as const;

/** Whether a button is one of a turn's own choices, as giving up and walking are not. */
export function spendsTurn(customId: string): boolean {
  const { feature, route, argument = '' } = parseCustomId(customId) ?? {};
  return route === 'play' && argument !== 'give-up' && !(feature === 'safari' && isWalking(argument));
}
