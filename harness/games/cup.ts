import { setTimeout as sleep } from 'node:timers/promises';
import type { Channel, Member, Message, Outcome } from '../../src/playground/index.ts';
import type { Driver } from '../drivers.ts';

/** The next pairing opens with a sweep, so there is no use in asking again at once. */
const BETWEEN_PAIRINGS_MS = 300;

const has = (label: string) => (message: Message) => message.labels.includes(label);
let calls = 0;

/** It plays by its command alone, since a cup's buttons are spread over its threads. */
export const driver: Driver = {
  name: 'cup',
  feature: 'cup',
  routes: {},
  hasDuels: true,
  needsOpponent: true,
  needsThreads: true,
  /** A fault can leave old buttons up, so each refusal leads on to the next thing to try. */
  async resume(member, { timeoutMs }) {
    const patience = { timeoutMs };
    const played = await playPairing(member, patience);
    if (played && (!played.isPrivate || played.kind === 'update')) return played;

    const post = member.channel.messages.findLast(has('Join'));
    const entered = post && (await member.click(post, post.text.includes('**2 of') ? 'Start' : 'Join', patience));
    if (entered && !entered.isPrivate) return entered;

    const options = { name: 'Fault Cup', style: 'double', 'best-of': '3' };
    const created = await member.command('cup create', options, patience);
    if (!created.isPrivate) return created;
    await sleep(BETWEEN_PAIRINGS_MS);
    return member.command('cup show', {}, patience);
  },
};

/** The thread that was last started or pinged in. It need not be the newest, as a pairing may take over an empty one. */
function currentThread({ threads }: Channel): Channel | undefined {
  const lastNews = ({ id, messages }: Channel): bigint =>
    BigInt(messages.findLast(({ pinged }) => pinged.length > 0)?.id ?? id);
  return threads.toSorted((a, b) => Number(lastNews(a) - lastNews(b))).at(-1);
}

/** Two players have one pairing at a time. One call in five is given up, and every battle is. */
async function playPairing(member: Member, patience: { timeoutMs?: number }): Promise<Outcome | undefined> {
  const thread = currentThread(member.channel);
  const givesUp = calls++ % 5 === 0;
  if (!thread || (thread.messages.every(({ isPrivate }) => isPrivate) && !givesUp)) return undefined;
  const call = thread.messages.findLast(has('Ready'));
  return call && !givesUp ? member.in(thread).click(call, 'Ready', patience) : giveUp(member.in(thread), patience);
}

/** Gives up the call or the battle in the member's thread, and says yes when asked. */
export async function giveUp(member: Member, patience = {}): Promise<Outcome> {
  const asked = await member.command('battle forfeit', {}, patience);
  return asked.message?.labels.includes('Give up') ? member.click(asked.message, 'Give up', patience) : asked;
}

/** The first member holds it, and all of them join. Returns its post. */
export async function signUp(members: Member[], options = {}): Promise<Message> {
  const { message: post } = await members[0].command('cup create', { name: 'Indigo Cup', ...options });
  for (const member of members) await member.click(post, 'Join');
  return post;
}

/** The calls to press Ready that are waiting in the channel's threads. */
export function openCalls(channel: Channel): Message[] {
  return channel.threads.flatMap(({ messages }) => messages.filter(has('Ready')));
}
