import { EmbedBuilder } from '@discordjs/builders';
import { describe, expect, it, vi } from 'vitest';
import { DeliveryError } from '../../src/host/delivery.ts';
import { Pictures } from '../../src/host/pictures/pictures.ts';
import { pictureOf } from '../../src/host/screen.ts';

const PLACE = { guildId: '1', channelId: '2' };
const screenOf = (scene) => ({
  embeds: [new EmbedBuilder({ title: 'Text' })],
  picture: pictureOf({ file: 'art', name: 'scene' }, scene, 'Alt text'),
});

function setUp(send = (screen) => screen) {
  const workers = { load: vi.fn(() => 0), run: vi.fn(async (_painter, scene) => Buffer.from(scene)) };
  const log = { error: vi.fn() };
  const delivery = new Pictures(workers, log).delivery({ post: async (_place, screen) => send(screen) });
  return { workers, log, post: (scene) => delivery.post(PLACE, screenOf(scene)) };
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

  it('is left out if Discord forbids files', async () => {
    const { post } = setUp((screen) => (screen.files ? Promise.reject(new DeliveryError('forbidden', '')) : screen));
    expect((await post('a')).embeds[0].data).toEqual({ title: 'Text' });
  });
});
