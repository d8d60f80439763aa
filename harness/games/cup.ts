import type { Channel, Member, Message } from '../../src/playground/index.ts';
import type { Driver } from '../drivers.ts';

const has = (label: string) => (message: Message) => message.labels.includes(label);
let calls = 0;

/** It plays by its command alone, since a cup's buttons are spread over its threads. */
export const driver: Driver = {
  name: 'cup',
  feature: 'cup',
  routes: {},
  hasDuels: true,
  needsOpponent: true,
  async resume(member, { timeoutMs }) {
    const patience = { timeoutMs };
    const thread = member.channel.threads.findLast(isUnderWay);
    if (thread) {
      const call = thread.messages.findLast(has('Ready'));
      // One call in four is given up, and every battle is.
      return call && calls++ % 4 > 0
        ? member.in(thread).click(call, 'Ready', patience)
        : member.in(thread).command('battle forfeit', {}, patience);
    }
    const signUp = member.channel.messages.findLast(has('Join'));
    if (signUp) return member.click(signUp, signUp.text.includes('**2 of') ? 'Start' : 'Join', patience);
    const created = await member.command(
      'cup create',
      { name: 'Fault Cup', style: 'double', 'best-of': '3' },
      patience,
    );
    return created.isPrivate ? member.command('cup show', {}, patience) : created;
  },
};

function isUnderWay({ messages }: Channel): boolean {
  return messages.some((message) => message.labels.length > 0 && !message.isPrivate && !has('Rematch')(message));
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
