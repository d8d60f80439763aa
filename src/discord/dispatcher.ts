import { type APIInteraction, InteractionType, type REST, SnowflakeUtil } from 'discord.js';
import { parseCustomId } from '../host/custom-id.ts';
import { DeliveryError } from '../host/delivery.ts';
import type { Route } from '../host/feature.ts';
import type { Host } from '../host/host.ts';
import { RecentMap } from '../host/recent-map.ts';
import type { Request } from '../host/request.ts';
import { respond } from '../host/respond.ts';
import { InteractionResponder } from './interaction-responder.ts';
import { isInServer, toClick, toCommandRequest } from './requests.ts';
import { Router } from './router.ts';

const ANSWER_WITHIN_MS = 3000;
const DEFER_AFTER_MS = 1500;
const MOST_SUGGESTIONS = 25;
/** A repeat that comes after this many other interactions is past its 3 s anyway. */
const REMEMBERED_INTERACTIONS = 10_000;

/** Takes each interaction from the gateway to its route, and sees that it is answered once, whatever goes wrong. */
export class Dispatcher {
  private readonly router: Router;
  private readonly seen = new RecentMap<string, true>(REMEMBERED_INTERACTIONS);
  private readonly inFlight = new Set<Promise<void>>();
  /** How far this machine's clock has been found to run ahead of Discord's. */
  private clockLeadMs = 0;

  constructor(
    private readonly host: Host,
    private readonly rest: REST,
  ) {
    this.router = new Router(host.features);
  }

  receive(interaction: APIInteraction): void {
    if (this.seen.has(interaction.id)) return;
    this.seen.set(interaction.id, true);

    const responder = new InteractionResponder(this.rest, interaction);
    const handling = this.handle(interaction, responder)
      .catch((error: unknown) => this.recover(error, interaction, responder))
      .finally(() => this.inFlight.delete(handling));
    this.inFlight.add(handling);
  }

  /** Resolves once every interaction received so far has been dealt with. */
  async settle(): Promise<void> {
    await Promise.all(this.inFlight);
  }

  private async handle(interaction: APIInteraction, responder: InteractionResponder): Promise<void> {
    const ageMs = this.host.now() - this.clockLeadMs - SnowflakeUtil.timestampFrom(interaction.id);
    if (ageMs >= ANSWER_WITHIN_MS) return this.drop(interaction, responder, ageMs);
    if (!isInServer(interaction)) return tell(responder, interaction, 'Tallgrass works in servers only.');

    const run = async <Incoming extends Request>(route: Route<Incoming>, request: Incoming): Promise<void> => {
      if (route.answers !== 'modal') responder.deferAfter(DEFER_AFTER_MS - Math.max(0, ageMs), route.answers);
      await respond(this.host, await route.run(request, this.host), request, responder);
    };

    switch (interaction.type) {
      case InteractionType.ApplicationCommand: {
        const request = toCommandRequest(interaction);
        const route = this.router.commandRoute(interaction.data.name, request.subcommand);
        return route
          ? run(route, request)
          : tell(responder, interaction, 'That command is gone. `/help` lists the current ones.');
      }
      case InteractionType.ApplicationCommandAutocomplete: {
        const request = toCommandRequest(interaction);
        const suggestions = await this.router.command(interaction.data.name)?.autocomplete?.(request, this.host);
        return responder.suggest(suggestions?.slice(0, MOST_SUGGESTIONS) ?? []);
      }
      case InteractionType.MessageComponent:
      case InteractionType.ModalSubmit: {
        const customId = parseCustomId(interaction.data.custom_id);
        const route = customId && this.router.clickRoute(customId);
        if (!route)
          return tell(responder, interaction, "That button isn't one that I know. `/help` shows where to start.");
        return run(route, toClick(interaction, customId));
      }
      default:
        return undefined;
    }
  }

  /** If Discord still takes an answer, it was our clock that was wrong, and believing it would leave the bot deaf. */
  private async drop(interaction: APIInteraction, responder: InteractionResponder, ageMs: number): Promise<void> {
    const leadMs = this.clockLeadMs + ageMs;
    await tell(responder, interaction, 'That reached me too late to count, so nothing changed. Please try again.');
    this.clockLeadMs = leadMs;
    this.host.log.warn(
      { leadMs },
      "This machine's clock is ahead of Discord's, so countdowns will be wrong. Turn on time synchronisation",
    );
  }

  private async recover(error: unknown, interaction: APIInteraction, responder: InteractionResponder): Promise<void> {
    const { log } = this.host;
    if (error instanceof DeliveryError && error.failure !== 'invalid') {
      log.warn(
        { interaction: interaction.id, failure: error.failure, detail: error.message },
        'An answer did not reach Discord',
      );
      return;
    }
    log.error({ interaction: interaction.id, err: error }, 'An interaction failed');
    if (responder.hasAnswered && !(error instanceof DeliveryError)) return;
    await tell(responder, interaction, 'Something went wrong on my side. Your game is safe: please try again.').catch(
      () => {},
    );
  }
}

async function tell(responder: InteractionResponder, interaction: APIInteraction, content: string): Promise<void> {
  if (interaction.type === InteractionType.ApplicationCommandAutocomplete) await responder.suggest([]);
  else await responder.send('private', { content });
}
