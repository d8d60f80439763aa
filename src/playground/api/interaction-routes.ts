import { InteractionResponseType } from 'discord-api-types/v10';
import { ApiError } from '../world/api-error.ts';
import type { Interaction } from '../world/interaction.ts';
import { draftOf, type Call, type Route } from './route.ts';

function webhook({ world, interactions }: Call, applicationId: string, token: string): Interaction {
  if (applicationId !== world.bot.id) throw new ApiError(10015);
  return interactions.forWebhook(token);
}

function callbackResponse({ id, action, callback, original }: Interaction): object {
  const message = callback === InteractionResponseType.DeferredMessageUpdate ? undefined : original;
  return {
    interaction: {
      id,
      type: action.type,
      response_message_id: original?.id,
      response_message_loading: original?.isLoading,
      response_message_ephemeral: original?.isPrivate,
    },
    // Only a new or updated message comes back whole. After a deferral, its id above is all there is.
    resource: { type: callback, message: message?.isLoading ? undefined : message?.data },
  };
}

export const interactionRoutes = {
  callback: {
    pattern: 'POST /interactions/*/*/callback',
    byInteractionToken: true,
    handle({ interactions, body, uploads, query }, id, token) {
      const interaction = interactions.forCallback(id, token);
      interaction.answer(body, uploads);
      return query.get('with_response') === 'true' ? callbackResponse(interaction) : undefined;
    },
  },
  followUp: {
    pattern: 'POST /webhooks/*/*',
    byInteractionToken: true,
    handle: (call, app, token) => webhook(call, app, token).followUp(draftOf(call, 'interaction')).data,
  },
  getReply: {
    pattern: 'GET /webhooks/*/*/messages/*',
    byInteractionToken: true,
    handle: (call, app, token, id) => webhook(call, app, token).message(id).data,
  },
  editReply: {
    pattern: 'PATCH /webhooks/*/*/messages/*',
    byInteractionToken: true,
    handle: (call, app, token, id) => webhook(call, app, token).edit(id, draftOf(call, 'interaction')).data,
  },
  deleteReply: {
    pattern: 'DELETE /webhooks/*/*/messages/*',
    byInteractionToken: true,
    handle: (call, app, token, id) => webhook(call, app, token).delete(id),
  },
} satisfies Record<string, Route>;
