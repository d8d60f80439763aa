import { ApiError } from './api-error.ts';
import { Interaction, TOKEN_LIFETIME_MS, TOKEN_PREFIX, type Action } from './interaction.ts';

/** The interactions whose tokens still work. */
export class Interactions {
  private readonly byToken = new Map<string, Interaction>();

  open(action: Action): Interaction {
    for (const old of this.byToken.values()) {
      if (old.age <= TOKEN_LIFETIME_MS) break;
      this.byToken.delete(old.token);
    }
    const interaction = new Interaction(action);
    this.byToken.set(interaction.token, interaction);
    return interaction;
  }

  forCallback(id: string, token: string): Interaction {
    const interaction = this.byToken.get(token);
    if (interaction?.id !== id) throw new ApiError(10062);
    return interaction;
  }

  forWebhook(token: string): Interaction {
    const interaction = this.byToken.get(token);
    const hasExpired = interaction ? interaction.age > TOKEN_LIFETIME_MS : token.startsWith(TOKEN_PREFIX);
    if (hasExpired) throw new ApiError(50027);
    if (!interaction?.callback) throw new ApiError(10015);
    if (interaction.action.channel.isDeleted) throw new ApiError(10003);
    return interaction;
  }
}
