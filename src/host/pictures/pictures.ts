import { EmbedBuilder } from '@discordjs/builders';
import type { APIEmbed } from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { type Delivery, DeliveryError, type Responder } from '../delivery.ts';
import { missingPermissions } from '../permissions.ts';
import type { Place, Request } from '../request.ts';
import type { Picture, Screen } from '../screen.ts';
import type { Workers } from '../workers/workers.ts';

const CACHE_BYTES = 16 * 2 ** 20;
const REMEMBERED_CHANNELS = 10_000;
/** In a rush, a screen without its picture is better than one that keeps its player waiting. */
const LONGEST_QUEUE = 3;
const NO_PERMISSION = 'To see the pictures, ask an admin to give me Attach Files in this channel.';

type Send<T> = (screen: Screen) => Promise<T>;

function textOnly(screen: Screen, defaults?: APIEmbed): Screen {
  const [first, ...others] = screen.embeds ?? [];
  return {
    ...screen,
    embeds: [new EmbedBuilder({ ...defaults, ...first?.data, ...screen.withoutPicture }), ...others],
  };
}

/** Draws the picture that a screen names, on its way to Discord. One that can't be drawn or sent is left out. */
export class Pictures {
  private readonly drawn = new LRUCache<string, Uint8Array>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (png) => png.length,
  });
  private readonly drawing = new Map<string, Promise<Uint8Array | undefined>>();
  /** Channels where the bot lacked Attach Files at the last interaction. Only an interaction says so. */
  private readonly withoutFiles = new LRUCache<string, true>({ max: REMEMBERED_CHANNELS });

  constructor(
    private readonly workers: Workers,
    private readonly log: Logger,
  ) {}

  /** The responder, with pictures drawn into whatever it sends. */
  responder(responder: Responder, request: Request): Responder {
    if (missingPermissions(request, ['Attach Files']).length > 0) this.withoutFiles.set(request.channelId, true);
    else this.withoutFiles.delete(request.channelId);
    return {
      showModal: (modal) => responder.showModal(modal),
      send: async (form, screen) => {
        const sent = await responder.send(form, screen.picture ? await this.attach(request, screen) : screen);
        return { ...sent, edit: (next) => this.send(request, next, (ready) => sent.edit(ready)) };
      },
    };
  }

  /** The delivery, with pictures drawn into whatever it sends. */
  delivery(delivery: Delivery): Delivery {
    return {
      ...delivery,
      post: (place, screen, nonce) => this.send(place, screen, (ready) => delivery.post(place, ready, nonce)),
      edit: (place, id, screen) => this.send(place, screen, (ready) => delivery.edit(place, id, ready)),
      editPrivate: (place, token, screen) =>
        this.send(place, screen, (ready) => delivery.editPrivate(place, token, ready)),
    };
  }

  private async send<T>(place: Place, screen: Screen, send: Send<T>): Promise<T> {
    if (!screen.picture) return send(screen);
    const ready = await this.attach(place, screen);
    try {
      return await send(ready);
    } catch (error) {
      // Attach Files may have been taken away since the channel's last interaction.
      if (ready.files === screen.files || !(error instanceof DeliveryError) || error.failure !== 'forbidden')
        throw error;
      return send(textOnly(screen));
    }
  }

  private async attach({ channelId }: Place, screen: Screen): Promise<Screen> {
    const { picture, files = [], embeds: [first, ...others] = [] } = screen;
    if (!picture) return screen;
    if (!first) throw new Error(`The screen that names ${picture.name} has no embed to show it in.`);
    if (this.withoutFiles.has(channelId)) {
      return textOnly(screen, { footer: { text: NO_PERMISSION } });
    }
    const data = await this.png(picture);
    if (!data) return textOnly(screen);
    const { name, description } = picture;
    const embed = new EmbedBuilder({ ...first.data, image: { url: `attachment://${name}` } });
    return { ...screen, embeds: [embed, ...others], files: [{ name, description, data }, ...files] };
  }

  private png(picture: Picture): Uint8Array | Promise<Uint8Array | undefined> | undefined {
    const key = picture.painter.file + picture.painter.name + JSON.stringify(picture.scene);
    const known = this.drawn.get(key) ?? this.drawing.get(key);
    if (known || this.workers.load('picture') >= LONGEST_QUEUE) return known;
    const drawing = this.draw(key, picture).finally(() => this.drawing.delete(key));
    this.drawing.set(key, drawing);
    return drawing;
  }

  private async draw(key: string, { painter, scene, name }: Picture): Promise<Uint8Array | undefined> {
    try {
      const png = await this.workers.run(painter, scene);
      this.drawn.set(key, png);
      return png;
    } catch (error) {
      this.log.error({ err: error, picture: name }, 'A picture could not be drawn');
      return undefined;
    }
  }
}
