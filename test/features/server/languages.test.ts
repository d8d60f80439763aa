// Members read one pseudo-language, and their server another.
import { describe, expect, it } from 'vitest';
import { winByForfeit } from '../../../harness/games/classic.ts';
import { signUp } from '../../../harness/games/cup.ts';
import { beginTry, dealNext, playTry } from '../../../harness/games/daily.ts';
import { inLanguage } from '../../../src/text/language.ts';
import { t } from '../../../src/text/messages.ts';
import { deleteData } from '../../support/personal-data.ts';
import { strayWords, textsIn, usePseudoLanguages } from '../../support/pseudo-languages.ts';
import { MINUTE } from '../../support/stage.ts';
import { keepLog, stageAdmin, voidBattle } from './admin/stage-admin.ts';
import { catchUp, stageCup } from './cup/stage-cup.ts';

const [MEMBERS, SERVERS] = ['el', 'ru'];

const inMembers = (...message) => inLanguage(MEMBERS, () => t(...message));
const inServers = (...message) => inLanguage(SERVERS, () => t(...message));

function speakPseudo({ discord }, ...members) {
  usePseudoLanguages();
  discord.server.locale = SERVERS;
  for (const { user } of members) user.locale = MEMBERS;
}

/** The words of these messages that are not in their reader's language. */
function straysIn(...messages) {
  return messages.flatMap(({ content, embeds, components, files, isPrivate }) => {
    const texts = textsIn({ content, embeds, components, alt: files.map(({ description }) => ({ description })) });
    expect(texts).not.toEqual([]);
    return strayWords(texts, isPrivate ? MEMBERS : SERVERS);
  });
}

describe("the server's language", () => {
  it("is the admin's choice, or else Discord's, and each change is shown and logged", async () => {
    const world = await stageAdmin();
    const { ash, oak, db } = world;
    const log = await keepLog(oak);
    speakPseudo(world, ash);
    const choose = async (options) => {
      const { text } = await oak.command('admin settings', options);
      await catchUp(world);
      return text;
    };
    const board = async () => (await ash.command('leaderboard')).message;

    expect(await choose()).toContain('**Language:** `Русский`, from Discord');
    expect(straysIn(await board())).toEqual([]);

    const logged = log.messages.length;
    expect(await choose({ language: 'en', timezone: 'Tokyo' })).toContain('**Language:** `English`, set with');
    await choose({ language: 'en' });
    expect(await db.serverSettings.findFirst()).toMatchObject({ language: 'en', timeZone: 'Asia/Tokyo' });
    expect((await board()).text).toContain('Nobody on this server has a place here yet.');
    const lines = log.messages.slice(logged).map(({ content }) => content.split('\n')[0]);
    expect(lines.toSorted()).toEqual([
      `<@${oak.id}> set the language to \`English\`.`,
      `<@${oak.id}> set the time zone to \`Asia/Tokyo\`.`,
    ]);

    await choose({ language: 'discord' });
    expect(await db.serverSettings.findFirst()).toMatchObject({ language: null });
    expect(straysIn(await board())).toEqual([]);
    expect(log.messages.at(-1).content).toContain(
      inServers("{admin} set the language to follow Discord's setting for this server.", { admin: `<@${oak.id}>` }),
    );
  });

  it.each([
    ['discord', SERVERS],
    ['en', 'en'],
  ])('is used by a job after a restart, when the admin chose %s', async (language, expected) => {
    const world = await stageAdmin();
    const { oak, discord } = world;
    speakPseudo(world, oak);
    const channel = discord.server.addChannel('grass');
    await oak.command('admin settings', { language });
    await oak.select((await oak.command('admin sightings')).message, [channel]);
    await world.restart();
    expect(channel.messages).toEqual([]);
    await world.pass(MINUTE);
    await catchUp(world);
    expect(channel.messages.map(({ labels }) => labels[0].split(' · ')[0])).toEqual([
      inLanguage(expected, () => t('Guess')),
    ]);
  });
});

it("lists rated battles in the admin's language, and logs a voided one in the server's", async () => {
  const world = await stageAdmin();
  const { ash, misty, oak } = world;
  const log = await keepLog(oak);
  await winByForfeit(ash, misty);
  await winByForfeit(misty, ash);
  await catchUp(world);
  speakPseudo(world, ash);
  await voidBattle(oak, /^Ash/);
  await catchUp(world);
  oak.user.locale = MEMBERS;
  const { message: list } = await oak.command('admin void');
  const { message: profile } = await ash.command('profile show');
  expect(straysIn(list, profile, log.messages.at(-1))).toEqual([]);
});

it("takes a leaderboard's title in the member's language or in English", async () => {
  const world = await stageAdmin();
  speakPseudo(world, world.ash);
  const title = '📅 Longest daily streak';
  for (const board of [inMembers(title).slice(3), 'longest daily']) {
    const { message } = await world.ash.command('leaderboard', { board });
    expect(message.embeds[0].title).toBe(inServers(title));
  }
});

describe('a cup', () => {
  it.each(['single', 'double', 'round-robin'])(
    "posts its threads, calls and rulings in the server's language, and refuses in the member's: %s",
    async (style) => {
      const world = await stageAdmin();
      const { ash, misty, brock, oak, discord } = world;
      const post = await signUp([ash, misty, brock], { style, name: '123' });
      speakPseudo(world, ash, misty, brock, oak);
      const before = discord.channel.messages.length;
      await ash.command('cup start');
      await catchUp(world);
      const rematch =
        style === 'double'
          ? [
              [misty, brock, 'losers-2'],
              [ash, misty, 'final-1'],
            ]
          : [[ash, brock]];
      for (const [winner, loser, round] of [[misty, brock], [ash, misty], ...rematch]) {
        const ruling = { winner, loser, ...(round && { round }) };
        expect(straysIn((await ash.command('cup result', ruling)).message)).toEqual([]);
        await oak.command('cup result', ruling);
        await catchUp(world);
      }
      const threads = discord.server.channels.filter((channel) => channel !== discord.channel);
      expect(threads.length).toBeGreaterThan(1);
      expect(
        strayWords(
          threads.map(({ name }) => name),
          SERVERS,
        ),
      ).toEqual([]);
      expect(post.text).toContain(inServers('👑 **{champion}** is the champion!', { champion: 'Ash' }));
      const messages = [...discord.channel.messages.slice(before), ...threads.flatMap((thread) => thread.messages)];
      expect(straysIn(post, ...messages)).toEqual([]);
    },
  );

  it("names an erased player in the server's language", async () => {
    const world = await stageCup(4);
    await deleteData(world.players[3]);
    await world.catchUp();
    speakPseudo(world);
    expect((await world.players[0].command('cup show')).text).toContain(inServers('Former trainer'));
  });
});

describe('the daily battle', () => {
  it("saves its rival's English name, and shows the reader's", async () => {
    const world = await stageAdmin();
    const { ash, db, discord } = world;
    await dealNext(db, discord.server.id);
    const screen = await beginTry(ash);
    speakPseudo(world, ash);
    await ash.click(screen, 'Log');
    expect(screen.text).toContain(inMembers('name|Hattie'));

    const { message: card } = await world.misty.command('daily');
    world.misty.user.locale = MEMBERS;
    await world.misty.click(card, 'Fight');
    expect(straysIn(card, screen)).toEqual([]);
    expect((await db.seat.findMany({ where: { userId: null } })).map(({ name }) => name)).toEqual(['Hattie', 'Hattie']);
  });

  it("shares a result in the server's language", async () => {
    const world = await stageAdmin();
    const { ash, db, discord } = world;
    await dealNext(db, discord.server.id);
    const result = await playTry(ash);
    speakPseudo(world, ash);
    const { message: shared } = await ash.click(result, /Share/);
    await ash.click(result, 'Scores');
    const { message: card } = await ash.command('daily');
    expect([shared.isPrivate, straysIn(shared, result, card)]).toEqual([false, []]);
  });
});
