import { describe, expect, it } from 'vitest';
import {
  battleComputer,
  battleMember,
  beatComputer,
  playToEnd,
  takeTurn,
  whoseTurn,
} from '../../harness/games/classic.ts';
import { canChoose, chooseFirst, duel, importTeam } from '../../harness/games/gen1.ts';
import { setOut } from '../../harness/games/journey.ts';
import { endow, fightOnAuto, FULL_BLOOM, open } from '../../harness/games/plants.ts';
import { catchOne, enterZone } from '../../harness/games/safari.ts';
import { gather, OUTSIDE_PLACES } from '../../harness/places.ts';
import { deleteData } from '../support/personal-data.ts';
import { MINUTE, stage } from '../support/stage.ts';

const WEEK = 7 * 24 * 60 * MINUTE;

const wordsOf = ({ embeds, components }) => JSON.stringify([embeds, components]);

async function stageIn(place, options) {
  const world = await stage(options);
  const [ash, misty, brock] = gather(world.discord, place, [world.ash, world.misty, world.brock]);
  return {
    ...world,
    world,
    home: { ash: world.ash, misty: world.misty },
    ash,
    misty,
    brock,
    later: async (ms) => {
      await world.settle();
      world.clock.time += ms;
      await world.settle();
    },
    expectOnlyAnswers: () => expect([world.discord.refused, ash.channel.botRequests]).toEqual([[], 0]),
  };
}

describe.each(OUTSIDE_PLACES)('in a place of the kind %s', (place) => {
  it('a battle has no clock, works a week later, and comes back with a command', async () => {
    const { ash, pass, later, db, expectOnlyAnswers } = await stageIn(place);
    const first = await battleComputer(ash);
    expect(first.text).not.toContain('<t:');
    // On a server, this would be long enough to lose on time.
    await pass(11 * MINUTE);
    await later(WEEK);
    expect((await takeTurn(ash, first)).kind).toBe('update');
    expect((await ash.command('battle start')).text).toContain('Bring it back with `/battle show`');

    const { message: board } = await ash.command('battle show');
    const server = ash.channel.server?.id ?? '@me';
    await expect.poll(() => first.text).toContain(`/channels/${server}/${ash.channel.id}/${board.id}`);
    while (!board.labels.includes('Replay')) await takeTurn(ash, board);
    expect((await ash.click(board, 'Replay')).text).toContain('sent out');
    expect(await db.battleResult.count()).toBe(0);
    expectOnlyAnswers();
  });

  it("progress is the member's own everywhere, and reaches no leaderboard", async () => {
    const { world, ash, home, db, expectOnlyAnswers } = await stageIn(place);
    await enterZone(home.ash);
    await catchOne(world, home.ash);
    const scores = await db.score.findMany();
    expect(scores).not.toEqual([]);

    await catchOne(world, ash);
    await setOut(ash);
    await endow(world, ash, FULL_BLOOM);
    expect(await fightOnAuto(ash, await open(ash, 'tower'))).toBe(true);
    expect(await db.score.findMany()).toEqual(scores);
    for (const member of [ash, home.ash]) expect((await member.command('pc')).text).toContain('Bulbasaur');
    expect((await ash.command('profile show')).text).toContain('Journey');
    expect((await ash.command('profile export')).message.files).toHaveLength(1);
    expect((await deleteData(ash)).text).toContain('Your data is deleted');
    expect(await db.pokemon.count()).toBe(0);
    expectOnlyAnswers();
  });

  it('has teams and the reference commands, and /help names them', async () => {
    const { ash, settle, expectOnlyAnswers } = await stageIn(place);
    await importTeam(ash, 'Walls', 'Chansey\n- Soft-Boiled');
    expect((await ash.command('battle start', { team: 'Walls' })).text).toContain('Chansey');
    expect((await ash.command('pokedex', { pokemon: 'Mew' })).text).toContain('Psychic');
    expect((await ash.command('calc', { attacker: 'Mew', move: 'Pound', defender: 'Onix' })).text).toContain('10–12');
    const { message: ranking } = await ash.command('tournament', { rules: 'power' });
    await settle();
    expect(ranking.text).toContain('Mewtwo');
    expect((await ash.command('help')).text).toMatch(/`\/team`.*`\/pc` `\/profile`/);
    expectOnlyAnswers();
  });

  it('offers nothing that needs a server, and refuses its buttons', async () => {
    const { ash, home } = await stageIn(place);
    const { message: help } = await ash.command('help');
    const offered = wordsOf(help);
    const offeredAtHome = wordsOf((await home.ash.command('help')).message);
    for (const word of ['Daily', '/cup', '/admin', '/leaderboard']) {
      expect([offered.includes(word), offeredAtHome.includes(word)], word).toEqual([false, true]);
    }
    for (const id of ['1:daily::0:play', '1:cup:x:0:mine', '1:trade:x:0:confirm']) {
      expect((await ash.forge(help, id)).text).toContain('only on a server that has added Tallgrass');
    }
  });
});

describe.each(['group', 'other-server'])('a duel in a place of the kind %s', (place) => {
  it('is unrated, and an abandoned one holds up nobody else', async () => {
    const { ash, misty, brock, db, later, expectOnlyAnswers } = await stageIn(place);
    const board = await battleMember(ash, misty);
    await battleComputer(brock);
    await later(WEEK);
    await playToEnd(board, [ash, misty]);
    expect(board.text).toContain('wins!');
    expect(board.text).not.toContain('rating');
    expect([await db.rating.count(), await db.score.count()]).toEqual([0, 0]);
    expectOnlyAnswers();
  });

  it('asks a member who is in two battles which one a command means', async () => {
    const { ash, misty, brock, later, expectOnlyAnswers } = await stageIn(place);
    const older = await battleMember(ash, misty);
    await takeTurn(whoseTurn(older, [ash, misty]), older);
    await later(WEEK);
    const newer = await battleMember(brock, ash);
    const askAbout = async (command) => {
      const { message, text, isPrivate } = await ash.command(command);
      expect(text).toMatch(/Which do you mean\?\n1\. Brock vs Ash.*\n2\. Ash vs Misty/);
      expect(isPrivate).toBe(true);
      return message;
    };

    expect((await ash.click(await askAbout('battle stats'), '2')).message.labels).toContain('Log');
    const shown = await ash.click(await askAbout('battle show'), '2');
    expect([shown.isPrivate, shown.text]).toEqual([false, expect.stringContaining('Misty')]);
    const question = await askAbout('battle forfeit');
    expect((await ash.click(question, '2')).text).toContain('Misty wins!');
    await later(MINUTE);
    expect((await ash.click(question, '2')).text).toContain('That battle is over');

    expect((await takeTurn(whoseTurn(newer, [ash, brock]), newer)).kind).toBe('update');
    expect((await ash.command('battle forfeit')).text).toContain('Brock wins!');
    expectOnlyAnswers();
  });

  it('asks which of two challenges to show or call off, and has no stats for either', async () => {
    const { ash, misty, later, expectOnlyAnswers } = await stageIn(place);
    await ash.command('battle start', { opponent: misty });
    await later(MINUTE);
    await ash.command('battle start', { open: true });
    expect((await ash.command('battle stats')).text).toContain('No battle has begun here, as [your challenge]');

    const { message, text } = await ash.command('battle forfeit');
    expect(text).toMatch(
      /more than one challenge here.*\n1\. Ash vs whoever accepts · \[Go to the challenge.*\n2\. Ash vs Misty/,
    );
    await ash.click(message, '1');
    const { message: left } = await ash.command('battle show');
    expect((await misty.click(left, 'Accept')).kind).toBe('update');
    expectOnlyAnswers();
  });

  it('can be left by a player who has no commands', async () => {
    const { world, ash, expectOnlyAnswers } = await stageIn(place);
    const guest = world.discord.member('Daisy').in(ash.channel);
    const board = await battleMember(ash, guest);
    await takeTurn(whoseTurn(board, [ash, guest]), board);
    const { message: more } = await guest.click(board, 'More');
    expect((await guest.select(more, ['Give up'])).text).toContain('Ash wins!');
    expect((await ash.command('battle start')).isPrivate).toBe(false);
    expectOnlyAnswers();
  });

  it('keeps a Gen 1 board and both panels up to date through their tokens', async () => {
    const { ash, misty, settle, expectOnlyAnswers } = await stageIn(place);
    const { board, panels } = await duel(ash, misty);
    await chooseFirst(ash, panels[0]);
    await settle();
    expect(board.text).toContain('Ash** has chosen');
    await chooseFirst(misty, panels[1]);
    await settle();
    for (const screen of [board, ...panels]) expect(screen.text).toContain('Turn 1');
    expectOnlyAnswers();
  });

  it('goes on when every token has lapsed, and posts its result', async () => {
    const { ash, misty, later, settle, db, expectOnlyAnswers } = await stageIn(place);
    const { board, panels } = await duel(ash, misty, { size: 1 });
    for (let seat = 0; (await db.match.findFirst()).endedAt === null; seat = 1 - seat) {
      await later(20 * MINUTE);
      const [member, panel] = [[ash, misty][seat], panels[seat]];
      if (!canChoose(panel)) await member.click(panel, 'Refresh');
      if (canChoose(panel)) await chooseFirst(member, panel);
      await settle();
    }
    const posted = ash.channel.messages.filter(({ isPrivate }) => !isPrivate).at(-1);
    expect(posted).not.toBe(board);
    expect(posted.text).toMatch(/wins!|draw/);
    expect(await db.view.count({ where: { token: { not: null } } })).toBe(0);
    expectOnlyAnswers();
  });

  it('finds a lost challenge again, and tells a guest why its challenger is busy', async () => {
    const { ash, misty } = await stageIn(place);
    await ash.command('battle start', { opponent: misty });
    expect((await ash.command('battle start', { opponent: misty })).text).toContain('`/battle show` brings it back');
    const { message: challenge } = await ash.command('battle show');
    await battleComputer(ash);
    expect((await misty.click(challenge, 'Accept')).text).toContain('**Ash** is in [another battle]');
    await ash.command('battle forfeit');
    expect((await misty.click(challenge, 'Accept')).kind).toBe('update');
  });
});

it("refuses a challenge in the bot's DM", async () => {
  const { ash, misty } = await stageIn('dm');
  for (const options of [{ opponent: misty }, { open: true }]) {
    expect((await ash.command('battle start', options)).text).toContain('Nobody else would see');
  }
});

it('plays on a board that the server has made private, and refuses a challenge there', async () => {
  const { ash, misty, expectOnlyAnswers } = await stageIn('other-server');
  ash.deny('UseExternalApps');
  expect((await ash.command('battle start', { opponent: misty })).text).toContain('Nobody else would see');
  const board = await battleComputer(ash);
  expect(board.isPrivate).toBe(true);
  while (!board.labels.includes('Replay')) await takeTurn(ash, board);
  expect(board.text).toContain('wins!');
  expectOnlyAnswers();
});

it('takes up a streak battle that was left in another chat, as it stood', async () => {
  const { ash, home, settle } = await stageIn('group');
  const { message: left } = await ash.click(await beatComputer(ash), 'Next rival');
  await ash.select(left, ['Bulbasaur', 'Ponyta', 'Psyduck']);
  const { labels } = left;
  const { message: card } = await home.ash.command('battle streak');
  const { message: board } = await home.ash.click(card, card.labels[0]);
  await settle();
  expect(board.labels).toEqual(labels);
  expect(left.text).toContain('the streak stays at **1 win**');
});

it("holds a server's bans and switches against a member's own install, there and nowhere else", async () => {
  const { ash, home, world } = await stageIn('group');
  const { servers } = world.bot.host;
  const guildId = world.discord.server.id;
  await servers.change(guildId, { switchedOff: ['plants'] });
  expect((await home.ash.command('plants menu')).text).toContain('switched off');
  await servers.write(guildId, (tx) => tx.ban.create({ data: { guildId, userId: ash.id, bannedAt: new Date() } }));
  expect((await home.ash.command('battle start')).text).toContain('banned you');
  for (const command of ['plants menu', 'battle start'])
    expect((await ash.command(command)).text).not.toMatch(/banned|switched/);
});

it('refuses a posted button once the host has turned play outside servers off', async () => {
  const { ash, world } = await stageIn('group');
  const board = await battleComputer(ash);
  await world.restart({ env: { PLAY_OUTSIDE_SERVERS: 'false' } });
  expect((await takeTurn(ash, board)).text).toContain('only on servers that have added it');
});
