import type { ModalBuilder } from '@discordjs/builders';
import type { RawFile, REST } from '@discordjs/rest';
import {
  type APIInteraction,
  type APIMessage,
  InteractionResponseType as Callback,
  InteractionType,
  MessageFlags,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult as CallbackResult,
  Routes,
} from 'discord-api-types/v10';
import type { Responder, SentMessage } from '../host/delivery.ts';
import type { Suggestion } from '../host/options.ts';
import type { Form, Screen } from '../host/screen.ts';
import { hasCode, rethrowAsDeliveryError } from './errors.ts';
import { type Payload, toPayload } from './payload.ts';

const MOST_SUGGESTIONS = 25;
const ORIGINAL = '@original';
const WITH_RESPONSE = new URLSearchParams({ with_response: 'true' });

/** Half a megabit a second: a poor home uplink. */
const SLOW_BYTES_PER_MS = 64;
/** How far an upload may overrun before a deferral is sent to overtake it. */
const UPLOAD_GRACE_MS = 500;

type Acknowledgement = CallbackResult | 'answered-already' | undefined;

const flagsFor = (form: Form): MessageFlags | undefined => (form === 'private' ? MessageFlags.Ephemeral : undefined);

/**
 * Gives one interaction its one callback: the answer itself where that comes in time, or else a deferral.
 * Every request goes with `auth: false`, because a 401 for an expired interaction would make discord.js erase the bot's token.
 */
export class InteractionResponder implements Responder {
  private deferral?: { form: Form; sent: Promise<Acknowledgement> };
  private deferAt = Infinity;
  private timer?: NodeJS.Timeout;
  private readonly heardAt = performance.now();
  hasAnswered = false;
  secondsToCallback?: number;

  constructor(
    private readonly rest: REST,
    private readonly interaction: APIInteraction,
  ) {}

  deferAfter(delayMs: number, form: Form): void {
    this.deferAt = performance.now() + delayMs;
    this.timer = setTimeout(() => this.defer(form), delayMs);
  }

  async send(form: Form, screen: Screen): Promise<SentMessage> {
    const payload = toPayload(screen);
    this.stopTimer();
    // Discord's 3 s run until the last byte of a file has arrived.
    const uploadMs = (screen.files ?? []).reduce((bytes, { data }) => bytes + data.length, 0) / SLOW_BYTES_PER_MS;
    if (!this.deferral && uploadMs > 0 && performance.now() + uploadMs > this.deferAt) this.defer(form);
    const answered = this.deferral ? undefined : await this.answerAtOnce(form, payload);
    if (answered) return answered;

    await this.deferral?.sent;
    if (this.deferral && this.deferral.form !== form) return this.followUp(form, screen, this.deferral.form);
    const sent = await this.editOriginal(screen);
    if (form === 'public') await this.notify(screen.pings);
    return sent;
  }

  async showModal(modal: ModalBuilder): Promise<void> {
    const data = modal.toJSON();
    this.stopTimer();
    await this.callback(Callback.Modal, data);
  }

  /** Answers a press and changes nothing on screen. */
  async acknowledge(): Promise<void> {
    this.stopTimer();
    await this.callback(Callback.DeferredMessageUpdate);
  }

  async suggest(choices: Suggestion[]): Promise<void> {
    this.stopTimer();
    await this.callback(Callback.ApplicationCommandAutocompleteResult, { choices: choices.slice(0, MOST_SUGGESTIONS) });
  }

  /** A private word for any kind of interaction. Autocomplete has nowhere to show one, and gets no suggestions. */
  async tell(content: string): Promise<void> {
    if (this.interaction.type === InteractionType.ApplicationCommandAutocomplete) await this.suggest([]);
    else await this.send('private', { content });
  }

  private stopTimer(): void {
    clearTimeout(this.timer);
    this.hasAnswered = true;
  }

  private defer(form: Form): void {
    const sent =
      form === 'update'
        ? this.callback(Callback.DeferredMessageUpdate)
        : this.callback(Callback.DeferredChannelMessageWithSource, { flags: flagsFor(form) });
    // `send` waits on this and reports its failure.
    sent.catch(() => {});
    this.deferral = { form, sent };
  }

  /** Makes the answer the callback. Returns nothing if its upload was so slow that a deferral overtook it. */
  private async answerAtOnce(form: Form, { body, files }: Payload): Promise<SentMessage | undefined> {
    const type = form === 'update' ? Callback.UpdateMessage : Callback.ChannelMessageWithSource;
    const answer = this.callback(type, { ...body, flags: flagsFor(form) }, files, form === 'public');
    if (files && this.deferAt < Infinity) {
      this.timer = setTimeout(() => this.defer(form), this.deferAt + UPLOAD_GRACE_MS - performance.now());
    }
    await Promise.allSettled([answer]);
    this.stopTimer();
    const isOvertaken = await this.deferral?.sent.then(
      (result) => result !== 'answered-already',
      () => false,
    );
    if (isOvertaken) return undefined;
    this.deferral = undefined;

    const result = await answer;
    if (result !== 'answered-already') return this.sentMessage(result?.resource?.message?.id, ORIGINAL);
    // Nothing is written, since the answer that was taken may be that of a second bot with the same token.
    return this.sentMessage(form === 'public' ? await this.originalId() : undefined, ORIGINAL);
  }

  private async callback(
    type: Callback,
    data?: object,
    files?: RawFile[],
    withResponse = false,
  ): Promise<Acknowledgement> {
    const { id, token } = this.interaction;
    const request = { body: { type, data }, files, auth: false, query: withResponse ? WITH_RESPONSE : undefined };
    try {
      const result = await this.rest.post(Routes.interactionCallback(id, token), request);
      this.secondsToCallback = (performance.now() - this.heardAt) / 1000;
      return withResponse ? (result as CallbackResult) : undefined;
    } catch (error) {
      // discord.js repeats a callback that got a 500, and Discord may have taken the first after all.
      if (hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) return 'answered-already';
      return rethrowAsDeliveryError(error);
    }
  }

  private async editOriginal(screen: Screen): Promise<SentMessage> {
    return this.sentMessage((await this.edit(ORIGINAL, screen)).id, ORIGINAL);
  }

  private async originalId(): Promise<string> {
    const route = Routes.webhookMessage(this.interaction.application_id, this.interaction.token);
    return ((await this.rest.get(route, { auth: false }).catch(rethrowAsDeliveryError)) as APIMessage).id;
  }

  /** A deferred reply arrives as an edit, and an edit notifies nobody. */
  private async notify(pings: string[] = []): Promise<void> {
    if (pings.length === 0) return;
    const content = `${pings.map((userId) => `<@${userId}>`).join(' ')} ☝️`;
    // The reply itself has been delivered, and must be recorded whatever becomes of this.
    await this.followUp('public', { content, pings }, 'update').catch(() => {});
  }

  /** Answers in another form than was deferred. */
  private async followUp(form: Form, screen: Screen, deferred: Form): Promise<SentMessage> {
    const { application_id: applicationId, token } = this.interaction;
    const hasPlaceholder = deferred !== 'update';
    // A follow-up would take the place of an untouched placeholder, and so show a private answer to everyone.
    if (hasPlaceholder) await this.edit(ORIGINAL, { content: '…' });

    const { body, files } = toPayload(screen);
    const message = (await this.rest
      .post(Routes.webhook(applicationId, token), { body: { ...body, flags: flagsFor(form) }, files, auth: false })
      .catch(rethrowAsDeliveryError)) as APIMessage;
    if (hasPlaceholder)
      await this.rest.delete(Routes.webhookMessage(applicationId, token), { auth: false }).catch(() => {});
    return this.sentMessage(message.id, message.id);
  }

  private async edit(target: string, screen: Screen): Promise<APIMessage> {
    const route = Routes.webhookMessage(this.interaction.application_id, this.interaction.token, target);
    return (await this.rest
      .patch(route, { ...toPayload(screen), auth: false })
      .catch(rethrowAsDeliveryError)) as APIMessage;
  }

  private sentMessage(id: string | undefined, target: string): SentMessage {
    return {
      id,
      token: target === ORIGINAL ? this.interaction.token : undefined,
      edit: async (screen) => {
        await this.edit(target, screen);
      },
      followUp: (screen, form = 'public') => this.followUp(form, screen, 'update'),
    };
  }
}
