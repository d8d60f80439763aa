import { RateLimitError, type REST } from '@discordjs/rest';
import { DiscordSnowflake } from '@sapphire/snowflake';
import {
  type APIChannel,
  type APIGuildMember,
  type APIMessage,
  type APIThreadChannel,
  type APIUser,
  ChannelType,
  PermissionFlagsBits,
  Routes,
  ThreadAutoArchiveDuration as Duration,
} from 'discord-api-types/v10';
import { type Delivery, DeliveryError } from '../host/delivery.ts';
import { INVITE_PERMISSIONS } from '../host/permissions.ts';
import { inviteLink } from './account.ts';
import { channelsSeenBy, lookUpChannel } from './channels.ts';
import { asDeliveryError, rethrowAsDeliveryError } from './errors.ts';
import { toPayload } from './payload.ts';
import { toMember } from './requests.ts';
import { lookUpRoles, rolesOf } from './roles.ts';

const OLD_MESSAGE_MS = 60 * 60_000;
/** In minutes, shortest first. Discord takes no others. */
const ARCHIVE_DURATIONS: number[] = [Duration.OneHour, Duration.OneDay, Duration.ThreeDays, Duration.OneWeek];

export function restDelivery(rest: REST, applicationId: string, now: () => number): Delivery {
  return {
    async post({ channelId }, screen, nonce) {
      const { body, files } = toPayload(screen);
      const message = await rest
        .post(Routes.channelMessages(channelId), {
          body: { ...body, nonce, enforce_nonce: nonce !== undefined },
          files,
        })
        .catch(rethrowAsDeliveryError);
      return (message as APIMessage).id;
    },

    async edit({ channelId }, messageId, screen) {
      await rest.patch(Routes.channelMessage(channelId, messageId), toPayload(screen)).catch((error: unknown) => {
        // The cap on editing old messages (30046) arrives as a long rate limit, and a new message is free of it.
        const isCapped =
          error instanceof RateLimitError && now() - DiscordSnowflake.timestampFrom(messageId) > OLD_MESSAGE_MS;
        throw isCapped ? new DeliveryError('message-gone', 'too old to edit') : asDeliveryError(error);
      });
    },

    async remove({ channelId }, messageId) {
      await rest.delete(Routes.channelMessage(channelId, messageId)).catch(rethrowAsDeliveryError);
    },

    async editAnswer(_place, token, screen) {
      // With `auth` left on, an expired token's 401 would make discord.js erase the bot's own token.
      await rest
        .patch(Routes.webhookMessage(applicationId, token), { ...toPayload(screen), auth: false })
        .catch(rethrowAsDeliveryError);
    },

    async lookUpMember({ guildId }, userId) {
      const found = await rest.get(Routes.guildMember(guildId, userId)).catch(rethrowAsDeliveryError);
      const { user, nick } = found as APIGuildMember;
      return toMember(user, nick);
    },

    lookUpUser: async (userId) =>
      toMember((await rest.get(Routes.user(userId)).catch(rethrowAsDeliveryError)) as APIUser),

    lookUp: ({ channelId, guildId }) => lookUpChannel(rest, channelId, guildId),

    async openDm(userId) {
      const dm = await rest
        .post(Routes.userChannels(), { body: { recipient_id: userId } })
        .catch(rethrowAsDeliveryError);
      return { guildId: null, channelId: (dm as APIChannel).id };
    },

    channelsSeenBy: ({ guildId }, userId) => channelsSeenBy(rest, guildId, userId).catch(rethrowAsDeliveryError),

    async startThread({ channelId }, { title, plainTitle, quietMinutes }) {
      const duration = ARCHIVE_DURATIONS.find((minutes) => minutes >= quietMinutes) ?? Duration.OneWeek;
      const start = (name: string): Promise<unknown> =>
        rest
          .post(Routes.threads(channelId), {
            body: { name, type: ChannelType.PublicThread, auto_archive_duration: duration },
          })
          .catch(rethrowAsDeliveryError);
      const thread = await start(title).catch((error: DeliveryError) => {
        if (error.failure !== 'blocked') throw error;
        return start(plainTitle);
      });
      return (thread as APIChannel).id;
    },

    async findEmptyThread({ guildId, channelId }, { title, plainTitle }) {
      const active = await rest.get(Routes.guildActiveThreads(guildId)).catch(rethrowAsDeliveryError);
      // Discord lists the newest first.
      const { threads } = active as { threads: APIThreadChannel[] };
      return threads.find(
        (thread) =>
          thread.parent_id === channelId && [title, plainTitle].includes(thread.name) && !thread.last_message_id,
      )?.id;
    },

    async archiveThread({ channelId }) {
      await rest.patch(Routes.channel(channelId), { body: { archived: true } }).catch(rethrowAsDeliveryError);
    },

    lookUpRoles: ({ guildId }) => lookUpRoles(rest, guildId).catch(rethrowAsDeliveryError),

    rolesOf: ({ guildId }, userId) => rolesOf(rest, guildId, userId).catch(rethrowAsDeliveryError),

    async giveRole({ guildId }, userId, roleId) {
      await rest.put(Routes.guildMemberRole(guildId, userId, roleId)).catch(rethrowAsDeliveryError);
    },

    async takeRole({ guildId }, userId, roleId) {
      await rest.delete(Routes.guildMemberRole(guildId, userId, roleId)).catch(rethrowAsDeliveryError);
    },

    linkToAllowRoles: ({ guildId }) =>
      `${inviteLink(applicationId, INVITE_PERMISSIONS | PermissionFlagsBits.ManageRoles)}&guild_id=${guildId}`,
  };
}
