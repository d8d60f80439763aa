import { describe, expect, it, onTestFinished } from 'vitest';
import { catchOne, enterZone, lineUpThrow, savedVisit } from '../../../../harness/games/safari.ts';
import { MINUTE, stage } from '../../../support/stage.ts';

const publicMessages = (discord) => discord.channel.messages.filter(({ isPrivate }) => !isPrivate);

describe('when things go wrong in the Safari Zone', () => {
  it('saves no half of a catch, and the same throw holds when it is tried again', async () => {
    const world = await stage();
    const { ash, db, errors } = world;
    await enterZone(ash);
    const screen = await lineUpThrow(world, ash, 'catch');
    const mend = () => db.$executeRaw`ALTER TABLE "Score" DROP CONSTRAINT IF EXISTS broken`;
    onTestFinished(mend);
    await db.$executeRaw`ALTER TABLE "Score" ADD CONSTRAINT broken CHECK (false)`;

    expect((await ash.click(screen, 'Ball')).text).toContain('Your game is safe');
    expect(errors.splice(0)).toHaveLength(1);
    expect([await db.pokemon.count(), await db.safariSpecies.count()]).toEqual([0, 0]);
    expect(await savedVisit(db)).toMatchObject({ balls: 30, catches: [] });
    await mend();
    expect((await ash.click(screen, 'Ball')).text).toContain('Chansey is yours');
  });

  it('keeps a catch whose answer was lost, and the old button shows it without a second throw', async () => {
    const world = await stage();
    const { ash, discord, db } = world;
    await enterZone(ash);
    const screen = await lineUpThrow(world, ash, 'catch');
    discord.fail('callback', 10062);
    const [answers, before] = [discord.counts.callback, screen.text];
    await ash.click(screen, 'Ball', { timeoutMs: 1 });
    await expect.poll(() => discord.counts.callback).toBeGreaterThan(answers);
    await world.settle();
    expect(screen.text).toBe(before);
    await world.restart({ downMs: 16 * MINUTE });
    expect((await ash.click(screen, 'Ball')).text).toMatch(/Chansey is yours[^]*29 balls/);
    expect(await db.pokemon.count()).toBe(1);
  });

  it("turns an ended visit's old button into its summary, and leaves the next visit alone", async () => {
    const { ash, db } = await stage();
    const old = await enterZone(ash);
    await ash.command('safari leave');
    await enterZone(ash);
    expect((await ash.click(old, 'Walk')).text).toContain('You leave early');
    expect(await savedVisit(db)).toMatchObject({ steps: 500 });
  });

  it("lets no other member use a visit's buttons or a PC's", async () => {
    const world = await stage();
    const { ash, misty, db } = world;
    await enterZone(ash);
    const screen = await catchOne(world, ash);
    const before = [await db.match.findMany(), await db.pokemon.findMany()];
    const [[{ id, prompt }], [caught]] = before;
    const { message: hers } = await misty.command('safari start');
    const ids = [
      ...screen.buttons.map(({ custom_id: customId }) => customId),
      ...['resume', 'leave', 'share-visit'].map((route) => `1:safari:${id}:${prompt}:${route}`),
      ...['catch', 'release', 'nickname'].map((route) => `1:safari:${caught.id}:0:${route}`),
    ];
    for (const customId of ids) {
      expect(await misty.forge(hers, customId)).toMatchObject({
        isPrivate: true,
        text: expect.stringMatching(/another member's game|isn't in your PC/),
      });
    }
    expect([await db.match.findMany(), await db.pokemon.findMany()]).toEqual(before);
  });

  it('refuses an action that is not on offer, and a match of another game', async () => {
    const { ash, db } = await stage();
    await ash.command('battle start');
    const battle = await db.match.findFirstOrThrow();
    const screen = await enterZone(ash);
    const { id } = await db.match.findFirstOrThrow({ where: { game: 'safari' } });
    for (const action of ['ball', 'go-center', 'go-east', 'fish-net', 'move-left', 'head-revive'])
      expect((await ash.forge(screen, `1:safari:${id}:0:play.${action}`)).text).toContain("isn't open to you");
    for (const rest of ['0:leave', '9:leave', '0:pause'])
      expect((await ash.forge(screen, `1:safari:${battle.id}:${rest}`)).text).toContain('/safari start');
    expect(await db.match.count({ where: { revision: 0 } })).toBe(2);
  });

  it('can show and leave a visit whose snapshot is damaged', async () => {
    const { ash, db, errors } = await stage();
    await enterZone(ash);
    await db.match.updateMany({ data: { snapshot: { visit: 'damaged' } } });
    expect((await ash.command('safari show')).text).toMatch(/could not be read[^]*\/safari leave/);
    await ash.command('safari leave');
    expect(errors.splice(0)).not.toEqual([]);
    expect((await enterZone(ash)).labels).toContain('Walk');
  });

  it('needs no permission in the channel', async () => {
    const world = await stage();
    const { ash, discord } = world;
    discord.channel.deny('SendMessages');
    await enterZone(ash);
    expect((await catchOne(world, ash)).text).toContain('Chansey is yours');
    expect(discord.refused).toEqual([]);
  });

  it('shares a catch once for a doubled click, and again after a minute', async () => {
    const world = await stage();
    const { ash, misty, discord, clock } = world;
    await enterZone(ash);
    const screen = await catchOne(world, ash);
    await ash.clickMany(screen, 'Share', 3);
    expect(publicMessages(discord)).toHaveLength(1);
    clock.time += MINUTE;
    const { message: post } = await ash.click(screen, 'Share');
    expect(publicMessages(discord)).toHaveLength(2);
    expect(await misty.click(post, 'Visit the Safari Zone')).toMatchObject({ kind: 'reply', isPrivate: true });
  });
});
