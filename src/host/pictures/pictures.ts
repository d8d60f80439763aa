import { EmbedBuilder } from '@discordjs/builders';
import type { APIEmbed } from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { currentLanguage } from '../../text/language.ts';
import { msg } from '../../text/messages.ts';
import { type Delivery, DeliveryError, type DeliveryFailure, type Responder } from '../delivery.ts';
import { missingPermissions } from '../permissions.ts';
import type { Place, Request } from '../request.ts';
import type { Picture, Screen } from '../screen.ts';
import type { Servers } from '../server-settings.ts';
import { within } from '../within.ts';
import type { Workers } from '../workers/workers.ts';
import { PAINTERS } from './painter.ts';
import type { SpriteStore } from './sprite-store.ts';
import { Throttle, THROTTLED_WAIT_SHARE } from './throttle.ts';

const CACHE_BYTES = 6 * 2 ** 20;
const REMEMBERED_CHANNELS = 10_000;
/** When this many pictures are queued, a screen goes without its own, so that its player is not kept waiting. */
const LONGEST_QUEUE = 3;
export const CLICK_WAIT_MS = 200;
/**
 * How long a message waits for its picture when no click is waiting, as with the edit that adds a tournament's chart.
 */
const LONGEST_WAIT_MS = 10_000;
const NO_PERMISSION = msg('To see the pictures, ask an admin to give me Attach Files in this channel.');
/** Logged for a picture that was wanted and not ready. The `clicks` benchmark counts these. */
export const LEFT_OUT = 'A picture was left out';

const FILE_REFUSED = msg(
  '⚠️ Discord would not take the file here, so it is missing. Try again later, or on another server.',
);
/** Discord has many ways to refuse an upload, and gives some of them the codes of other faults. */
const REFUSALS: DeliveryFailure[] = ['refused', 'forbidden', 'blocked', 'invalid'];
/**
 * After Discord refuses a picture, the channel gets none for this long. Each refusal delays a click, and may count towards
 * Discord's limit on invalid requests.
 */
export const PAUSE_AFTER_REFUSAL_MS = 10 * 60_000;

type Send<T> = (screen: Screen) => Promise<T>;

export interface PictureLimits {
  /** How long a screen waits for its picture before it goes without. */
  waitMs?: number;
  /** When more pictures than this are requested in a second, drawing is throttled. */
  picturesASecond?: number;
}

export interface PictureOptions extends PictureLimits {
  servers?: Pick<Servers, 'settings'>;
  sprites?: SpriteStore;
  now?: () => number;
}

function textOnly(screen: Screen, defaults?: APIEmbed): Screen {
  const [first, ...others] = screen.embeds ?? [];
  const embed = new EmbedBuilder({ ...defaults, ...first?.data, ...screen.withoutPicture });
  return { ...screen, embeds: [embed, ...others] };
}

/**
 * The screen without its uploads. A missing picture needs no notice, but any other file is something that the member
 * asked for, so they are told.
 */
function withoutFiles(screen: Screen): Screen {
  const plain = screen.picture ? textOnly(screen) : screen;
  if (!screen.files?.length) return plain;
  return { ...plain, files: [], content: [screen.content ?? [], FILE_REFUSED()].flat().join('\n') };
}

function withPicture(screen: Screen, { name, description }: Picture, data: Uint8Array): Screen {
  const { files = [], embeds: [first, ...others] = [] } = screen;
  const embed = new EmbedBuilder({ ...first?.data, image: { url: `attachment://${name}` } });
  return { ...screen, embeds: [embed, ...others], files: [{ name, description, data }, ...files] };
}

/** Draws the picture that a screen names, on its way to Discord. One that is late, or can't be drawn or sent, is left out. */
export class Pictures {
  private readonly drawn = new LRUCache<string, Uint8Array>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (png) => png.length,
  });
  private readonly drawing = new Map<string, Promise<Uint8Array>>();
  /**
   * Channels where the bot lacked Attach Files at the last interaction. The bot learns its permissions only from
   * interactions.
   */
  private readonly unpermitted = new LRUCache<string, true>({ max: REMEMBERED_CHANNELS });
  /** When Discord last refused a picture in each channel. */
  private readonly refusedAt = new LRUCache<string, number>({ max: REMEMBERED_CHANNELS });
  private readonly throttle: Throttle;
  private readonly now: () => number;

  constructor(
    private readonly workers: Workers,
    private readonly log: Logger,
    private readonly options: PictureOptions = {},
  ) {
    this.now = options.now ?? Date.now;
    this.throttle = new Throttle(options.picturesASecond);
  }

  /**
   * Starts the picture thread by drawing this picture, then loads every painter and sprite. That takes longer
   * than a screen would wait, so it is done at start-up.
   */
  async warmUp({ painter, scene }: Picture): Promise<void> {
    await this.workers.run(painter, scene);
    for (const other of PAINTERS) await this.workers.preload(other);
    await this.options.sprites?.loadAll();
  }

  /** The responder, with pictures drawn into whatever it sends. */
  responder(responder: Responder, request: Request): Responder {
    if (missingPermissions(request, ['Attach Files']).length > 0) this.unpermitted.set(request.channelId, true);
    else this.unpermitted.delete(request.channelId);
    return {
      showModal: (modal) => responder.showModal(modal),
      send: async (form, screen) => {
        const sent = await this.send(request, screen, (ready) => responder.send(form, ready));
        return {
          ...sent,
          followUp: (next, nextForm) => this.send(request, next, (ready) => sent.followUp(ready, nextForm)),
          edit: (next) =>
            this.send(request, next, (ready) => sent.edit(ready), Math.max(LONGEST_WAIT_MS, this.options.waitMs ?? 0)),
        };
      },
    };
  }

  /** The delivery, with pictures drawn into whatever it sends. */
  delivery(delivery: Delivery): Delivery {
    return {
      ...delivery,
      post: (place, screen, nonce) => this.send(place, screen, (ready) => delivery.post(place, ready, nonce)),
      edit: (place, id, screen) => this.send(place, screen, (ready) => delivery.edit(place, id, ready)),
      editAnswer: (place, token, screen) =>
        this.send(place, screen, (ready) => delivery.editAnswer(place, token, ready)),
    };
  }

  private async send<T>(place: Place, screen: Screen, send: Send<T>, waitMs?: number): Promise<T> {
    const ready = await this.prepare(place, screen, waitMs);
    try {
      return await send(ready);
    } catch (error) {
      if (!ready.files?.length || !(error instanceof DeliveryError) || !REFUSALS.includes(error.failure)) throw error;
      const sent = await send(withoutFiles(screen));
      // Discord has accepted the same message without its files, so the files were what it refused.
      this.log.warn({ channel: place.channelId, detail: error.message }, 'Discord refused an upload');
      if (ready.files !== screen.files) this.refusedAt.set(place.channelId, this.now());
      return sent;
    }
  }

  private async prepare(place: Place, screen: Screen, waitMs?: number): Promise<Screen> {
    const { picture } = screen;
    if (!picture) return screen;
    if (!screen.embeds?.length) throw new Error(`The screen that names ${picture.name} has no embed to show it in.`);
    const isThrottled = waitMs === undefined && this.throttle.recordRequest();
    const { waitMs: usualMs = LONGEST_WAIT_MS } = this.options;
    const attached = this.attach(place, screen, picture, isThrottled).catch((error: unknown) => {
      // A click doesn't wait for a slow picture, so one may still be under way when the bot stops.
      if (!this.workers.isClosed) this.log.error({ err: error, picture: picture.name }, 'A picture could not be drawn');
    });
    const ready = await within(waitMs ?? usualMs * (isThrottled ? THROTTLED_WAIT_SHARE : 1), attached);
    if (!ready) this.log.debug({ picture: picture.name }, LEFT_OUT);
    return ready ?? textOnly(screen);
  }

  private mayDraw(isThrottled: boolean): boolean {
    const queued = this.workers.load('picture');
    return isThrottled ? queued === 0 && this.throttle.isPauseOver() : queued < LONGEST_QUEUE;
  }

  private async attach(
    { guildId, channelId }: Place,
    screen: Screen,
    picture: Picture,
    isThrottled: boolean,
  ): Promise<Screen | undefined> {
    if ((await this.options.servers?.settings(guildId))?.picturesOff) return textOnly(screen);
    if (this.unpermitted.has(channelId)) return textOnly(screen, { footer: { text: NO_PERMISSION() } });
    // `abs` keeps the pause from lasting longer if the clock has been set back.
    const sinceRefusalMs = Math.abs(this.now() - (this.refusedAt.get(channelId) ?? Infinity));
    if (sinceRefusalMs < PAUSE_AFTER_REFUSAL_MS) return textOnly(screen);
    const png = await this.png(picture, isThrottled);
    return png && withPicture(screen, picture, png);
  }

  private png(
    { painter, scene, sprites: ids }: Picture,
    isThrottled: boolean,
  ): Uint8Array | Promise<Uint8Array> | undefined {
    const sprites = ids && this.options.sprites?.loaded(ids);
    // The key lists the sprites, so that a scene which was drawn with a placeholder is drawn again once its sprite has
    // arrived.
    const key = JSON.stringify([painter.file, painter.name, currentLanguage(), scene, Object.keys(sprites ?? {})]);
    const known = this.drawn.get(key) ?? this.drawing.get(key);
    if (known || !this.mayDraw(isThrottled)) return known;
    const began = performance.now();
    const drawing = this.workers
      .run(painter, sprites ? { ...(scene as object), sprites } : scene)
      .then((png) => {
        this.drawn.set(key, png);
        this.throttle.pauseAfter(performance.now() - began);
        return png;
      })
      .finally(() => this.drawing.delete(key));
    this.drawing.set(key, drawing);
    return drawing;
  }
}
