// The one check that posts: it does in a channel what a board does, and leaves nothing behind.
import { EmbedBuilder } from '@discordjs/builders';
import { type Delivery, DeliveryError } from '../../host/delivery.ts';
import { boardPermissions, missingPermissions, type Permission } from '../../host/permissions.ts';
import type { Place } from '../../host/request.ts';
import type { Screen } from '../../host/screen.ts';
import { battlePicture } from '../../libraries/scene/index.ts';
import { listOf } from '../../text/format.ts';
import { type Finding, ok, problem, warning } from './finding.ts';

const UNSEEN = {
  gone: 'Discord knows no channel with that id. Turn on Developer Mode, then use Copy Channel ID in its menu.',
  'no-bot': 'The bot is not in that server, which may have installed its commands alone. Open the invite link.',
  hidden:
    "The bot can't see that channel. If it is not in the server's member list, open the invite link. Otherwise give it View Channel, or @mention it if that is a private thread.",
};

const PICTURE = battlePicture({
  backdrop: 'meadow',
  near: { species: 1, level: 5, hp: { current: 14, max: 21 } },
  far: { species: 4, level: 5, hp: { current: 19, max: 19 } },
});

export async function* checkChannel(delivery: Delivery, channelId: string): AsyncIterable<Finding> {
  const channel = await delivery.lookUp({ channelId });
  if (typeof channel === 'string') return yield problem('Channel', UNSEEN[channel]);
  const { guildId, name, kind, isLocked } = channel;
  if (!guildId) return yield problem('Channel', "That is a direct message. Give the id of a server's channel.");
  if (kind === 'container') {
    return yield problem('Channel', `#${name} holds only posts or other channels. Give the id of one of those.`);
  }
  if (isLocked) return yield problem('Channel', `The thread #${name} is locked. Unlock it.`);
  yield ok('Channel', `the bot is in the server, and sees #${name}`);

  const held = { botPermissions: await channel.botPermissions() };
  const needed: Permission[] = [...boardPermissions(kind), 'Attach Files'];
  const missing = missingPermissions(held, needed);
  yield missing.length > 0
    ? problem('Permissions', `Give the bot ${listOf(missing)} in #${name}.`)
    : ok('Permissions', listOf(needed));
  const forThreads =
    kind === 'text' ? missingPermissions(held, ['Create Public Threads', 'Send Messages in Threads']) : [];
  if (forThreads.length > 0) {
    yield warning('Permissions', `Without ${listOf(forThreads)}, a second battle can't move to a thread.`);
  }
  yield* tryMessage(delivery, { guildId, channelId });
}

async function* tryMessage(delivery: Delivery, place: Place): AsyncIterable<Finding> {
  const embed = { description: 'A test by `tallgrass doctor`. It deletes this message in a moment.' };
  const withPicture: Screen = {
    embeds: [new EmbedBuilder({ ...embed, image: { url: 'attachment://test.png' } })],
    files: [{ name: 'test.png', data: await PICTURE.painter.run(PICTURE.scene), description: PICTURE.description }],
  };

  let id = '';
  yield await step('Post', 'sent a message', async () => {
    // The nonce keeps a request that is retried from posting twice.
    id = await delivery.post(place, { embeds: [new EmbedBuilder(embed)] }, `doctor${Date.now()}`);
  });
  if (!id) return;
  yield await step('Edit', 'added a picture', () => delivery.edit(place, id, withPicture));
  yield await step('Delete', 'removed the message', () => delivery.remove(place, id));
}

async function step(subject: string, done: string, request: () => Promise<void>): Promise<Finding> {
  const startedAt = performance.now();
  try {
    await request();
    return ok(subject, `${done} in ${Math.round(performance.now() - startedAt)} ms`);
  } catch (error) {
    if (!(error instanceof DeliveryError)) throw error;
    const fix =
      error.failure === 'forbidden' ? "Check the bot's permissions there, and that it is not timed out." : 'Try again.';
    const leftover = subject === 'Delete' ? ' Delete the test message yourself.' : '';
    return problem(subject, `It failed (${error.message}). ${fix}${leftover}`);
  }
}
