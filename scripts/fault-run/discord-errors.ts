import { pick, type Rng } from '../../src/engines/rng.ts';
import type { LocalDiscord } from '../../src/playground/index.ts';

type Route = Parameters<LocalDiscord['fail']>[0];
type Code = Parameters<LocalDiscord['fail']>[1];

const CHANNEL_ROUTES: Route[] = ['editMessage', 'createMessage'];

/** Each error, and the routes that Discord may answer with it. */
const ERRORS: [Code, Route[]][] = [
  [429, ['callback', 'editReply', ...CHANNEL_ROUTES]],
  [500, ['callback', 'editReply', 'followUp', ...CHANNEL_ROUTES]],
  [429, ['addRole', 'removeRole']],
  [500, ['addRole', 'removeRole']],
  [10062, ['callback']],
  [10008, ['editMessage', 'editReply']],
  [10003, CHANNEL_ROUTES],
  [50001, CHANNEL_ROUTES],
  [50013, CHANNEL_ROUTES],
  [200001, ['createThread']],
  [20031, ['createThread']],
  [160006, ['createThread']],
];

/**
 * Makes the next request on one route fail, and calls `onHit` if one meets it. Half of the 500s come after taking effect.
 * Returns a function that withdraws the error.
 */
export function injectError(discord: LocalDiscord, rng: Rng, onHit: (code: Code) => void): () => void {
  const [code, routes] = pick(rng, ERRORS);
  const when = (): boolean => {
    onHit(code);
    return true;
  };
  return discord.fail(pick(rng, routes), code, { when, after: code === 500 && rng.below(2) === 0, retryAfter: 0.1 });
}
