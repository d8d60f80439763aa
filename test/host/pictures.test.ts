import { EmbedBuilder } from '@discordjs/builders';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { DeliveryError } from '../../src/host/delivery.ts';
import { Pictures } from '../../src/host/pictures/pictures.ts';
import { pictureOf } from '../../src/host/screen.ts';

const PLACE = { guildId: '1', channelId: '2' };
const screenOf = (scene, more) => ({
  embeds: [new EmbedBuilder({ title: 'Text' })],
  picture: pictureOf({ file: 'art', name: 'scene' }, scene, 'Alt text'),
  ...more,
});

function setUp(send = (screen) => screen, options = {}) {
  const workers = { load: vi.fn(() => 0), run: vi.fn(async (_painter, scene) => Buffer.from(scene)) };
  const log = { error: vi.fn(), warn: vi.fn(), debug: vi.fn() };
  const delivery = new Pictures(workers, log, options).delivery({ post: async (_place, screen) => send(screen) });
  return { workers, log, post: (scene, more) => delivery.post(PLACE, screenOf(scene, more)) };
}

describe('a picture', () => {
  it("becomes the first embed's image, and is drawn once however often it is asked for", async () => {
    const { post, workers } = setUp();
    const [sent] = await Promise.all([post('a'), post('a')]);
    await post('a');
    expect(sent.embeds[0].data).toEqual({ title: 'Text', image: { url: 'attachment://scene.png' } });
    expect(sent.files).toEqual([{ name: 'scene.png', description: 'Alt text', data: Buffer.from('a') }]);
    expect(workers.run).toHaveBeenCalledTimes(1);
  });

  it('is left out under load, unless it is drawn already', async () => {
    const { post, workers } = setUp();
    await post('a');
    workers.load.mockReturnValue(100);
    expect([(await post('a')).files?.length, (await post('b')).files?.length]).toEqual([1, undefined]);
  });

  it("is left out if it can't be drawn", async () => {
    const { post, workers, log } = setUp();
    workers.run.mockRejectedValueOnce(new Error('No ink'));
    expect((await post('a')).embeds[0].data).toEqual({ title: 'Text' });
    expect(log.error).toHaveBeenCalledOnce();
  });

  it('is left out if it is late, in favour of other text, and is ready for the next time', async () => {
    const { post, workers } = setUp(undefined, { waitMs: 5 });
    let finish;
    workers.run.mockReturnValueOnce(new Promise((resolve) => (finish = resolve)));
    const more = { withoutPicture: { description: 'Bars' } };
    expect((await post('a', more)).embeds[0].data).toEqual({ title: 'Text', description: 'Bars' });
    finish(Buffer.from('a'));
    expect((await post('a', more)).embeds[0].data).toEqual({ title: 'Text', image: { url: 'attachment://scene.png' } });
    expect(workers.run).toHaveBeenCalledTimes(1);
  });

  it('is waited for less while throttled, with a pause after each, and as before once that is over', async () => {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    const { post, workers } = setUp(undefined, { waitMs: 200, picturesASecond: 40 });
    const isPicturedAfter100Ms = async (scene) => {
      workers.run.mockReturnValueOnce(new Promise((resolve) => setTimeout(resolve, 100, Buffer.from(scene))));
      const [sent] = await Promise.all([post(scene), vi.advanceTimersByTimeAsync(100)]);
      return sent.files !== undefined;
    };
    expect(await isPicturedAfter100Ms('a')).toBe(true);
    await vi.advanceTimersByTimeAsync(1000);
    for (let click = 0; click < 40; click++) await post('a');
    expect(await isPicturedAfter100Ms('b')).toBe(false);
    expect((await post('while resting')).files).toBeUndefined();
    expect(workers.run).toHaveBeenCalledTimes(2);
    await vi.advanceTimersByTimeAsync(1000);
    expect(await isPicturedAfter100Ms('c')).toBe(true);
  });

  it('is never throttled when there is no limit, as tests and screenshots need', async () => {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    const { post, workers } = setUp(undefined, { picturesASecond: Infinity });
    workers.load.mockReturnValue(1);
    for (let click = 0; click < 100; click++) expect((await post(`scene ${click}`)).files).toHaveLength(1);
  });

  it('is drawn again once its sprite has come', async () => {
    const loaded = vi.fn(() => ({}));
    const { post, workers } = setUp(undefined, { sprites: { loaded } });
    workers.run.mockImplementation(async (_painter, { sprites }) => Buffer.from(sprites[25] ?? 'token'));
    const more = { picture: pictureOf({ file: 'art', name: 'scene' }, { species: 25 }, 'Alt text', [25]) };
    const drawn = async () => String((await post('', more)).files[0].data);
    expect(await drawn()).toBe('token');
    loaded.mockReturnValue({ 25: 'sprite' });
    expect(await drawn()).toBe('sprite');
  });

  it('is left out if Discord forbids files', async () => {
    const { post } = setUp((screen) => (screen.files ? Promise.reject(new DeliveryError('forbidden', '')) : screen));
    expect((await post('a')).embeds[0].data).toEqual({ title: 'Text' });
  });
});
