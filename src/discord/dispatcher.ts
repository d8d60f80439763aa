import type { REST } from '@discordjs/rest';
import { DiscordSnowflake } from '@sapphire/snowflake';
import { type APIInteraction, InteractionType } from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import { apologyFor } from '../host/apology.ts';
import { parseCustomId } from '../host/custom-id.ts';
import { DeliveryError, type DeliveryFailure } from '../host/delivery.ts';
import type { Feature } from '../host/feature.ts';
import type { Host } from '../host/host.ts';
import { suggestionsFor } from '../host/options.ts';
import { MemberQueue } from '../host/queues.ts';
import type { RateLimit } from '../host/rate-limit.ts';
import { Refusal } from '../host/refusal.ts';
import type { Reply } from '../host/reply.ts';
import { isInServer, type Request } from '../host/request.ts';
import { allowedForm, isCostly, respond, type Route } from '../host/route.ts';
import { inLanguage } from '../text/language.ts';
import { msg, t, type Words } from '../text/messages.ts';
import { InteractionResponder } from './interaction-responder.ts';
import { toClick, toCommandRequest, toRequest } from './requests.ts';
import type { Destination, Router } from './router.ts';

/** `undelivered` is Discord's doing or the network's; `failed` is a fault of ours or the database's. */
export type Outcome = 'answered' | 'refused' | 'limited' | 'late' | 'undelivered' | 'failed';

export type Observer = (outcome: Outcome, secondsToCallback: number | undefined) => void;

const ANSWER_WITHIN_MS = 3000;
const DEFER_AFTER_MS = 1500;
/** Enough for most answers, so that a clock which runs a second or two fast does not defer them all. */
const LEAST_WAIT_MS = 200;
/** A repeat that comes after this many other interactions is past its 3 s anyway. */
const REMEMBERED_INTERACTIONS = 10_000;

const SERVERS_ONLY = msg('This bot works only on servers that have added it. Try again on one of those.');
const NEEDS_SERVER = new Refusal(
  msg('That works only on a server that has added Tallgrass. `/help` shows what you can play here.'),
);

/** After these failures the interaction can still be answered, so the member is told why they got nothing. */
const EXPLANATIONS: Partial<Record<DeliveryFailure, Words>> = {
  blocked: msg("This server's AutoMod blocked that. Change the name in it, and try again."),
  refused: msg('Discord refused my answer. Whatever you did is saved, so try to show it again in a moment.'),
};

/** Takes each interaction from the gateway to its route, and sees that it is answered once, whatever goes wrong. */
export class Dispatcher {
  private readonly seen = new LRUCache<string, true>({ max: REMEMBERED_INTERACTIONS });
  private readonly members = new MemberQueue();
  private readonly inFlight = new Set<Promise<void>>();
  /** How far this machine's clock has been found to run ahead of Discord's. */
  private clockLeadMs = 0;

  constructor(
    private readonly host: Host,
    private readonly router: Router,
    private readonly rest: REST,
    private readonly rateLimit: RateLimit,
    private readonly observe?: Observer,
  ) {}

  receive(interaction: APIInteraction): void {
    if (this.seen.has(interaction.id)) return;
    this.seen.set(interaction.id, true);

    const responder = new InteractionResponder(this.rest, interaction);
    const request = toRequest(interaction, this.host.hasJoined);
    const handling = inLanguage(this.host.languages.ofMember(request), () =>
      this.handle(interaction, request, responder).catch((error: unknown) =>
        this.recover(error, interaction, responder),
      ),
    )
      .then((outcome) => this.observe?.(outcome, responder.secondsToCallback))
      .finally(() => this.inFlight.delete(handling));
    this.inFlight.add(handling);
  }

  /** Resolves once every interaction received so far has been dealt with. */
  async settle(): Promise<void> {
    await Promise.all(this.inFlight);
  }

  private async handle(
    interaction: APIInteraction,
    incoming: Request,
    responder: InteractionResponder,
  ): Promise<Outcome> {
    const { host, router } = this;
    const ageMs = this.ageOf(interaction);
    const refuse = (reason: string, outcome: Outcome = 'refused'): Promise<Outcome> =>
      responder.tell(reason).then(() => outcome);
    if (ageMs >= ANSWER_WITHIN_MS) return this.drop(responder, ageMs);
    if (!host.playsOutsideServers && !isInServer(incoming) && !this.worksInAnyChat(interaction))
      return refuse(SERVERS_ONLY());
    const tooFast = this.rateLimit.take(incoming.member.id);
    if (tooFast) return refuse(tooFast.reason, 'limited');

    const run = async <Incoming extends Request>(
      { feature, route }: Destination<Route<Incoming>>,
      request: Incoming,
      onRefusal?: () => void,
    ): Promise<Outcome> => {
      host.names.note(request);
      const waitMs = Math.max(LEAST_WAIT_MS, DEFER_AFTER_MS - Math.max(0, ageMs));
      if (route.answers !== 'modal') responder.deferAfter(waitMs, allowedForm(route, request, route.answers));
      const reply = await this.members.run(request.member.id, route.alone ?? false, async () => {
        await host.languages.learnFrom(request);
        return inLanguage(host.languages.ofMember(request), () => this.runIfAllowed(feature, route, request));
      });
      if (reply.kind === 'refusal') onRefusal?.();
      await inLanguage(host.languages.ofMember(request), () => respond(host, route, reply, request, responder));
      return reply.kind === 'refusal' ? 'refused' : 'answered';
    };

    switch (interaction.type) {
      case InteractionType.ApplicationCommand: {
        const request = toCommandRequest(incoming, interaction);
        const destination = router.forCommand(interaction.data.name, request.subcommand);
        return destination
          ? run(destination, request)
          : refuse(t('That command is gone. `/help` lists the current ones.'));
      }
      case InteractionType.ApplicationCommandAutocomplete: {
        const request = toCommandRequest(incoming, interaction);
        const { subcommand, focused = '', options } = request;
        const option = router.forCommand(interaction.data.name, subcommand)?.route.options[focused];
        const typed = typeof options[focused] === 'string' ? options[focused] : '';
        await host.languages.learnFrom(request);
        const language = host.languages.ofMember(request);
        await responder.suggest(
          option ? await inLanguage(language, () => suggestionsFor(option, typed, request, host)) : [],
        );
        return 'answered';
      }
      case InteractionType.MessageComponent:
      case InteractionType.ModalSubmit: {
        const customId = parseCustomId(interaction.data.custom_id);
        const destination = customId && router.forClick(customId);
        if (!destination) return refuse(t("That button isn't one that I know. `/help` shows where to start."));
        const click = toClick(incoming, interaction, customId);
        if (interaction.type === InteractionType.ModalSubmit) return run(destination, click);

        const pressedAt = DiscordSnowflake.timestampFrom(interaction.id);
        const takeBack = host.presses.accept(click, pressedAt, isCostly(destination.route, click));
        if (!takeBack) return responder.acknowledge().then(() => 'answered');
        return run(destination, click, takeBack);
      }
      default:
        return 'refused';
    }
  }

  /** These checks read the server's cached settings, so they cost a click no query. */
  private async runIfAllowed<Incoming extends Request>(
    feature: Feature,
    route: Route<Incoming>,
    request: Incoming,
  ): Promise<Reply> {
    const { servers } = this.host;
    if (feature.needsServer && !isInServer(request)) return NEEDS_SERVER;
    const ban = feature.openToBanned || route.openToBanned ? undefined : await servers.checkNotBanned(request);
    const closed =
      ban ?? (feature.alwaysOpen || route.alwaysOpen ? undefined : await servers.check(request, feature.switches?.[0]));
    return closed ?? route.run(request, this.host);
  }

  private worksInAnyChat({ data }: APIInteraction): boolean {
    const customId = data && 'custom_id' in data ? parseCustomId(data.custom_id) : undefined;
    return (customId && this.router.forClick(customId)?.route.worksInAnyChat) ?? false;
  }

  private ageOf({ id }: APIInteraction): number {
    const apparentMs = this.host.now() - DiscordSnowflake.timestampFrom(id);
    // No interaction comes from the future, so a smaller figure means that the clock has been put right.
    this.clockLeadMs = Math.max(0, Math.min(this.clockLeadMs, apparentMs));
    return apparentMs - this.clockLeadMs;
  }

  /** If Discord still takes the answer, our clock is ahead. The lead is remembered, or every click would seem too late. */
  private async drop(responder: InteractionResponder, ageMs: number): Promise<Outcome> {
    const leadMs = this.clockLeadMs + ageMs;
    try {
      await responder.tell(t('That reached me too late to count, so nothing changed. Please try again.'));
    } catch {
      this.host.log.warn({ ageMs }, 'Dropped an interaction that arrived too late to answer');
      return 'late';
    }
    this.clockLeadMs = leadMs;
    this.host.log.warn(
      { leadMs },
      "This machine's clock is ahead of Discord's, so countdowns will be wrong. Turn on time synchronisation",
    );
    return 'late';
  }

  private async recover(
    error: unknown,
    { id, data }: APIInteraction,
    responder: InteractionResponder,
  ): Promise<Outcome> {
    const { log } = this.host;
    if (error instanceof DeliveryError && error.failure !== 'invalid') {
      log.warn({ interaction: id, failure: error.failure, detail: error.message }, 'An answer did not reach Discord');
      const explanation = EXPLANATIONS[error.failure];
      if (explanation) await responder.tell(explanation()).catch(() => {});
      return 'undelivered';
    }
    log.error({ interaction: id, err: error }, 'An interaction failed');
    if (!responder.hasAnswered || error instanceof DeliveryError) {
      const subject = data && 'custom_id' in data ? parseCustomId(data.custom_id)?.subject : undefined;
      await responder.tell(await apologyFor(this.host, error, subject)).catch(() => {});
    }
    return 'failed';
  }
}
