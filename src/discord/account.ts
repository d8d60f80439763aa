import { DiscordAPIError, type REST } from '@discordjs/rest';
import { type APIApplication, type APIGatewayBotInfo, ApplicationIntegrationType, Routes } from 'discord-api-types/v10';
import { INVITE_PERMISSIONS } from '../host/permissions.ts';
import { asDeliveryError } from './errors.ts';

/** The bot can't run as it is set up. The message is one line: the cause, then the fix. */
export class DiscordSetupError extends Error {}

export interface Account {
  applicationId: string;
  name: string;
  /** When this is set, Discord sends interactions there and not to the gateway. */
  interactionsEndpointUrl?: string;
  /** Whether User Install is on in the developer portal. */
  allowsUserInstall: boolean;
  recommendedShards: number;
  logins: { remaining: number; resetAfterMs: number };
}

/** Checks the token over REST, which costs none of the day's gateway logins. */
export async function lookUpAccount(rest: REST): Promise<Account> {
  try {
    const application = (await rest.get(Routes.currentApplication())) as APIApplication;
    const { shards, session_start_limit: limit } = (await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo;
    return {
      applicationId: application.id,
      name: application.name,
      interactionsEndpointUrl: application.interactions_endpoint_url ?? undefined,
      allowsUserInstall: application.integration_types_config?.[ApplicationIntegrationType.UserInstall] !== undefined,
      recommendedShards: shards,
      logins: { remaining: limit.remaining, resetAfterMs: limit.reset_after },
    };
  } catch (error) {
    if (error instanceof DiscordAPIError && error.status === 401) {
      throw new DiscordSetupError(
        'Discord rejected DISCORD_TOKEN. Copy a new one from https://discord.com/developers/applications (your application, Bot, Reset Token) into .env.',
      );
    }
    const { host } = new URL(rest.options.api);
    throw new DiscordSetupError(
      `Can't reach Discord at ${host} (${asDeliveryError(error).message}). Check the network, and DISCORD_API_URL if you set it.`,
    );
  }
}

export function inviteLink(applicationId: string, permissions = INVITE_PERMISSIONS): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${permissions}`;
}

/** The link that adds the app to a user's own account. */
export function userInstallLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=applications.commands&integration_type=${ApplicationIntegrationType.UserInstall}`;
}
