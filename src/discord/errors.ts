import { DiscordAPIError, HTTPError, RateLimitError } from '@discordjs/rest';
import { RESTJSONErrorCodes as Code } from 'discord-api-types/v10';
import { DeliveryError, type DeliveryFailure } from '../host/delivery.ts';

const FAILURES = new Map<number | string, DeliveryFailure>([
  [Code.UnknownMessage, 'message-gone'],
  [Code.InvalidActionOnArchivedThread, 'message-gone'],
  [Code.UnknownChannel, 'channel-gone'],
  [Code.UnknownGuild, 'channel-gone'],
  [Code.UnknownMember, 'member-gone'],
  [Code.UnknownUser, 'member-gone'],
  [Code.UnknownRole, 'role-gone'],
  [Code.MissingAccess, 'forbidden'],
  [Code.MissingPermissions, 'forbidden'],
  [Code.ThreadLocked, 'forbidden'],
  [Code.CannotSendMessagesToThisUser, 'forbidden'],
  [Code.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds, 'forbidden'],
  [Code.UnknownInteraction, 'expired'],
  [Code.UnknownWebhook, 'expired'],
  [Code.InvalidWebhookToken, 'expired'],
  [Code.MessageWasBlockedByAutomaticModeration, 'blocked'],
  [Code.TitleWasBlockedByAutomaticModeration, 'blocked'],
  [Code.StageTopicServerNameServerDescriptionOrChannelNamesContainDisallowedWords, 'blocked'],
  [Code.MaximumActiveThreads, 'too-many-threads'],
  [Code.InvalidFormBodyOrContentType, 'invalid'],
  [Code.CannotSendAnEmptyMessage, 'invalid'],
]);

export function hasCode(error: unknown, code: Code): boolean {
  return error instanceof DiscordAPIError && error.code === code;
}

/** discord.js's errors hold the URL, with its token, and the body, with hidden moves. Only the cause is kept. */
export function asDeliveryError(error: unknown): DeliveryError {
  if (error instanceof DiscordAPIError) {
    return new DeliveryError(FAILURES.get(error.code) ?? 'refused', `${error.code} ${error.message}`);
  }
  if (error instanceof RateLimitError)
    return new DeliveryError('unavailable', `rate limited for ${error.retryAfter} ms`, error.retryAfter);
  if (error instanceof HTTPError) return new DeliveryError('unavailable', `HTTP ${error.status}`);
  const { code, name } = error as NodeJS.ErrnoException;
  return new DeliveryError('unavailable', code ?? name);
}

export function rethrowAsDeliveryError(error: unknown): never {
  throw asDeliveryError(error);
}
