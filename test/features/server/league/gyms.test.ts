import { describe, expect, it } from 'vitest';
import { DAY } from '../../../../harness/clock.ts';
import { giveUp } from '../../../../harness/games/cup.ts';
import { chooseFirst, importTeam, openPanel, putInPc, saveDraft } from '../../../../harness/games/gen1.ts';
import {
  appoint,
  beginGymTry,
  finishGymTry,
  manageGym,
  SAMPLE,
  THEMED,
  visitGym,
  winAtGym,
} from '../../../../harness/games/league.ts';
import { proposeTrade } from '../../../../harness/games/trade.ts';
import { publicGymPicture } from '../../../../src/features/server/league/index.ts';
import { deleteData } from '../../../support/personal-data.ts';
import { closeSeason, keepLog } from '../admin/stage-admin.ts';
import { stageLeague } from './stage-league.ts';

const BUGS = 'Zipper (Beedrill)\n- Twineedle\n\nButterfree\n- Psychic\n- Stun Spore\n\nVenomoth\n- Mega Drain';
const rivalsIn = async (db) =>
  (await db.match.findFirst({ where: { game: 'league', endedAt: null } })).snapshot.battle.sides[1].team.map(
    ({ member }) => member.species,
  );

async function setRules(oak, gym, entries) {
  const { modal } = await oak.click(await manageGym(oak, gym), 'Name and rules');
  return oak.submit(modal, entries);
}

describe('a league that nobody has set up', () => {
  it('has eight gyms and a Champion, and gives a badge for a win with a sample', async () => {
    const { ash, db, wins, leaderOf } = await stageLeague();
    const { message } = await ash.command('league show');
    expect(message.selects[0].options.map(({ description }) => description)).toEqual(Array(9).fill('Computer'));
    expect(message.files[0].name).toBe('league.png');

    const result = await winAtGym(db, ash, 0);
    expect(result.text).toContain('You have the badge of **Bug Gym**, and 1 of 8');
    expect(await leaderOf(0)).toBeUndefined();
    expect(wins).toMatchObject([{ userId: ash.id, gym: 0, badges: 1, tookOver: false }]);
    expect((await ash.click(result, 'Next gym')).text).toContain('Fire Gym');
    expect((await ash.command('profile show')).text).toContain('Badges: 1 of 8');
    expect(await db.rating.count()).toBe(0);
  });

  it('goes to a winner whose team has its type, who leads one gym at most', async () => {
    const { ash, db, leaderOf } = await stageLeague();
    expect((await winAtGym(db, ash, 0, THEMED)).text).toContain('You are its leader now');
    expect((await visitGym(ash, 1)).text).toContain('you leave **Bug Gym** to lead this gym');
    await winAtGym(db, ash, 1, THEMED);
    expect([await leaderOf(0), await leaderOf(1)]).toEqual([undefined, 'Ash']);
  });

  it('allows three tries a day at each gym, and a doubled pick spends one', async () => {
    const { ash, db, skip } = await stageLeague();
    const first = await visitGym(ash, 0);
    await ash.click(first, 'Challenge');
    const menu = first.selects[0].custom_id;
    await Promise.all([ash.select(first, [SAMPLE]), ash.select(first, [SAMPLE])]);
    await finishGymTry(db, ash, first, { wins: false });
    for (const _ of [2, 3]) await finishGymTry(db, ash, await beginGymTry(ash, 0), { wins: false });
    expect((await ash.forge(first, menu, { values: ['rental.1'] })).text).toContain("had today's tries");
    expect((await visitGym(ash, 1)).text).toContain('3 tries left');
    await skip(DAY);
    expect((await visitGym(ash, 0)).text).toContain('3 tries left');
  });

  it('opens the Champion to eight badges, and gives the seat to the team that won', async () => {
    const { ash, misty, db, giveBadges, leaderOf } = await stageLeague();
    await giveBadges(ash, 7);
    const locked = await visitGym(ash, 8);
    expect((await ash.forge(locked, '1:league:8:0:start', { values: ['rental'] })).text).toContain('you have 7');
    await winAtGym(db, ash, 7, THEMED);
    expect((await winAtGym(db, ash, 8, 'sample-ou-rockfall')).text).toContain('You are the Champion');
    expect([await leaderOf(7), await leaderOf(8)]).toEqual(['Ash', 'Ash']);
    await giveBadges(misty);
    await beginGymTry(misty, 8);
    expect(await rivalsIn(db)).toEqual([65, 103, 113, 143, 112, 128]);
  });

  it('lets a try be finished after the league is switched off, and begins no other', async () => {
    const { ash, oak, db } = await stageLeague();
    await beginGymTry(ash, 0);
    const { message } = await oak.command('admin settings');
    const { options } = message.selects.find(({ placeholder }) => placeholder === 'Games that are on');
    await oak.select(
      message,
      options.map(({ value }) => value).filter((id) => id !== 'league'),
      { menu: 'Games that are on' },
    );
    const result = await finishGymTry(db, ash, (await ash.command('league show')).message);
    expect(result.text).toContain('You have the badge');
    expect((await ash.click(result, 'Next gym')).text).toContain('switched off');
  });
});

describe('a challenge under way', () => {
  it('keeps the team that it began with, whatever the leader changes or deletes', async () => {
    const { ash, misty, brock, db, install } = await stageLeague();
    await importTeam(misty, 'Bugs', BUGS);
    await install(misty, 0, 'Bugs');
    await db.team.deleteMany();
    const screen = await beginGymTry(ash, 0);
    await misty.select((await misty.command('league gym')).message, [THEMED]);
    await chooseFirst(ash, screen, {});
    expect(await rivalsIn(db)).toEqual([15, 12, 49]);
    await finishGymTry(db, ash, screen);
    await beginGymTry(brock, 0);
    expect(await rivalsIn(db)).toHaveLength(6);
  });

  it('is not touched when the leader trades away one of its Pokémon, and neither is the gym', async () => {
    const world = await stageLeague();
    const { ash, misty, brock, oak, db, install } = world;
    await setRules(oak, 0, { 'Which Pokémon may play': 'own' });
    await putInPc(db, misty, 'parasect', { species: 47, level: 30 });
    const { message: builder } = await misty.command('team build');
    await misty.click(builder, /PC/);
    await misty.select(builder, [/Parasect/]);
    await saveDraft(misty, builder, 'Mine');
    await install(misty, 0, 'Mine');
    expect((await ash.click(await visitGym(ash, 0), 'Challenge')).text).toContain("only Pokémon from Bill's PC");
    await setRules(oak, 0, { 'Which Pokémon may play': 'any' });
    const screen = await beginGymTry(ash, 0);

    await putInPc(db, brock, 'geodude', { species: 74, level: 20 });
    const trade = await proposeTrade(world, [misty, ['parasect']], [brock, ['geodude']]);
    for (const member of [misty, brock]) await member.click(trade, 'Confirm');
    expect(await db.pokemon.findUnique({ where: { id: 'parasect' } })).toMatchObject({ userId: brock.id });
    expect((await ash.command('league show')).text).toContain('Parasect');
    await finishGymTry(db, ash, screen);
    await beginGymTry(brock, 0);
    expect(await rivalsIn(db)).toEqual([47]);
  });

  it('counts in the new season if one closes, and the old one keeps its roll of honour', async () => {
    const { ash, misty, oak, db, giveBadges, badgesOf, leaderOf } = await stageLeague();
    await giveBadges(misty);
    await winAtGym(db, misty, 8);
    const screen = await beginGymTry(ash, 2);
    await closeSeason(oak);
    await finishGymTry(db, ash, screen);
    expect(await badgesOf(ash)).toEqual(['2:2']);
    expect(await leaderOf(8)).toBe('Misty');

    const { message } = await misty.command('league show');
    expect(message.text).toContain('Badges: 0 of 8');
    await misty.click(message, 'Honours');
    await misty.click(message, 'Next ›');
    expect(message.text).toMatch(/season 1\n.*Champion's seat · \*\*Misty\*\*[^]*All eight badges\*\*\nMisty/);
  });

  it('still takes the gym if its leader steps down, but not if an admin has appointed another', async () => {
    const { ash, misty, brock, oak, db, leaderOf } = await stageLeague();
    await winAtGym(db, misty, 0, THEMED);
    const screen = await beginGymTry(ash, 0, THEMED);
    const { message } = await misty.command('league gym');
    for (const _ of ['ask', 'confirm']) await misty.click(message, 'Step down');
    await finishGymTry(db, ash, screen);
    expect(await leaderOf(0)).toBe('Ash');

    const second = await beginGymTry(misty, 0, THEMED);
    await appoint(oak, 0, brock);
    await finishGymTry(db, misty, second);
    expect(await leaderOf(0)).toBe('Brock');
  });
});

describe("a leader's team", () => {
  it('shows a challenger only what has been sent out, on any screen or in their export', async () => {
    const { ash, misty, oak, discord, db, install } = await stageLeague();
    await importTeam(misty, 'Bugs', BUGS);
    await install(misty, 0, 'Bugs');
    const from = discord.requests.length;
    await manageGym(oak, 0);
    await ash.command('profile show', { member: misty });
    const screen = await beginGymTry(ash, 0);
    for (const label of ['More', '‹ Back', 'Log']) await ash.click(screen, label);
    const { message: exported } = await ash.command('profile export');
    const seen = JSON.stringify(discord.requests.slice(from).map(({ body }) => body));
    // The rentals on offer may hold any Bug, so the menu of teams is left out.
    const shown = seen.replaceAll(/"description":"[^"]*","emoji"/g, '');
    expect(shown).toContain('Beedrill');
    expect(shown).not.toMatch(/Butterfree|Venomoth|Twineedle|Zipper/);
    expect(exported.files[0].data.toString()).not.toMatch(/"species": ?(12|49)\b|Butterfree/);
    expect(JSON.stringify(await db.gym.findMany())).not.toContain('Zipper');
  });

  it('is the rental that their menu showed, which nobody else could deal again from their id', async () => {
    const { misty, oak, db } = await stageLeague();
    await appoint(oak, 0, misty);
    const { message } = await misty.command('league gym');
    const teams = new Set();
    for (const _ of [1, 2, 3]) {
      const offered = message.selects[0].options.find(({ label }) => THEMED.test(label));
      await misty.select(message, [offered.value]);
      expect(message.text).toContain(`**Your team:** ${offered.description}`);
      teams.add(JSON.stringify((await db.gym.findFirst()).team));
    }
    expect(teams.size).toBe(3);
  });

  it('has its defences listed, each with a replay', async () => {
    const { ash, brock, misty, db } = await stageLeague();
    await winAtGym(db, misty, 0, THEMED);
    await finishGymTry(db, brock, await beginGymTry(brock, 0), { wins: false });
    await winAtGym(db, ash, 0, THEMED);
    const { message } = await misty.command('league gym');
    expect(message.text).toMatch(/You lead no gym[^]*You won 1 of 2 defences/);
    const replay = await misty.select(message, [/Lost the gym to Ash/]);
    expect(replay.text).toContain('Gen 1 replay');
    expect((await misty.click(replay.message, 'Next ›')).text).toContain('Turn 1');
  });

  it('is cut and lowered to new rules, and gives way to the computer if it breaks them', async () => {
    const { misty, oak, db, install } = await stageLeague();
    await importTeam(misty, 'Bugs', BUGS);
    await install(misty, 0, 'Bugs');
    await setRules(oak, 0, { 'Level cap': '５０', 'Team size': ' 2 ' });
    expect((await db.gym.findFirst()).team).toMatchObject([{ level: 50 }, { level: 50 }]);
    expect((await setRules(oak, 0, { 'Banned Pokémon and moves': 'smettbo' })).text).toContain(
      "computer's team stands in",
    );
    const refusal = await misty.select((await misty.command('league gym')).message, ['Bugs']);
    expect(refusal.text).toContain('Butterfree is banned here');
  });
});

describe('a live battle with the leader', () => {
  it("uses the gym's team, costs no try, is unrated, and earns the badge and the gym", async () => {
    const { ash, misty, db, leaderOf, badgesOf } = await stageLeague();
    await winAtGym(db, misty, 0, THEMED);
    const screen = await visitGym(ash, 0);
    await ash.click(screen, 'Live');
    const { message: board } = await ash.select(screen, [THEMED]);
    expect(board.pinged).toEqual([misty.id]);
    expect(board.text).toMatch(/the badge of gym 1\..* can lose the gym/);
    await misty.click(board, 'Accept');
    const { snapshot } = await db.match.findFirst({ where: { game: 'gen1' } });
    expect(snapshot.battle.sides[1].team.map(({ member }) => member)).toEqual((await db.gym.findFirst()).team);

    for (const member of [ash, misty]) await chooseFirst(member, await openPanel(member, board), {});
    const { message: ended } = await giveUp(misty);
    expect(ended.text).toMatch(/Ash: 🏅 takes the leader's place\nMisty: unrated \(a gym battle\)/);
    expect([await leaderOf(0), await badgesOf(ash), await db.rating.count()]).toEqual(['Ash', ['1:0'], 0]);
    expect((await ash.click(ended, 'Back to the gym')).text).toContain('3 tries left');
  });

  it("keeps its stakes and the leader's team when a busy channel sends it to a thread", async () => {
    const { ash, misty, brock, oak, discord, db, install, badgesOf } = await stageLeague();
    await importTeam(misty, 'Bugs', BUGS);
    await install(misty, 0, 'Bugs');
    await brock.command('battle start');
    const screen = await visitGym(ash, 0);
    await ash.click(screen, 'Live');
    const { message: challenge } = await ash.select(screen, [SAMPLE]);
    await misty.click((await misty.click(challenge, 'Accept')).message, /thread/);
    const [thread] = discord.channel.threads;
    expect((await ash.command('profile export')).message.files[0].data.toString()).not.toMatch(/"species": ?(12|49)\b/);
    const { snapshot } = await db.match.findFirst({ where: { game: 'gen1' } });
    expect(snapshot.battle.sides[1].team.map(({ member }) => member.species)).toEqual([15, 12, 49]);

    await winAtGym(db, brock, 1);
    await closeSeason(oak);
    const board = thread.messages.find(({ labels }) => labels.includes('Open my moves'));
    for (const member of [ash, misty]) await chooseFirst(member, await openPanel(member.in(thread), board), {});
    await giveUp(misty.in(thread));
    expect(await badgesOf(ash)).toEqual(['2:0']);
  });

  it('earns nothing if it is declined, and cannot be asked again around the gym', async () => {
    const { ash, misty, db, badgesOf } = await stageLeague();
    await winAtGym(db, misty, 0, THEMED);
    const screen = await visitGym(ash, 0);
    await ash.click(screen, 'Live');
    const { message: board } = await ash.select(screen, [SAMPLE]);
    const rematch = board.buttons[0].custom_id.replace('accept', 'rematch');
    await misty.click(board, 'Decline');
    expect(board.labels).toEqual(['Back to the gym']);
    expect(await ash.forge(board, rematch)).toMatchObject({ isPrivate: true });
    expect(await badgesOf(ash)).toEqual([]);
  });
});

describe('a leader hands the gym back', () => {
  it('on leaving, being banned or deleting their data', async () => {
    const { ash, misty, brock, oak, discord, db, skip, catchUp } = await stageLeague();
    const erika = discord.member('Erika');
    for (const [gym, member] of [ash, misty, brock, erika].entries()) await appoint(oak, gym, member);
    const leaders = async () => db.gym.count({ where: { userId: { not: null } } });
    await oak.command('admin ban', { member: ash });
    await deleteData(misty);
    await catchUp();
    expect(await leaders()).toBe(2);
    for (const member of [brock, erika]) member.leaveServer();
    expect((await visitGym(oak, 2)).text).toContain('Leader: **Computer**');
    await skip(DAY);
    expect(await leaders()).toBe(0);
    expect(await db.job.count({ where: { kind: 'league.check-leaders' } })).toBe(0);
  });

  it('after 30 days away, not counting days that the bot was down or on which they played', async () => {
    const { ash, misty, oak, db, skip, restart, leaderOf } = await stageLeague();
    for (const [gym, member] of [ash, misty].entries()) await appoint(oak, gym, member);
    await restart({ downMs: 40 * DAY });
    await db.gym.updateMany({ data: { idleDays: 28 } });
    await skip(DAY);
    const { message } = await misty.command('battle start', { mode: 'gen1' });
    await chooseFirst(misty, message, {});
    await skip(DAY);
    expect(await leaderOf(0)).toBe('Ash');
    await skip(DAY);
    expect([await leaderOf(0), await leaderOf(1)]).toEqual([undefined, 'Misty']);
  });

  it('but not while they play a long slow battle, or look after their gym', async () => {
    const { ash, misty, brock, oak, discord, db, skip, leaderOf } = await stageLeague();
    for (const [gym, member] of [ash, misty, brock].entries()) await appoint(oak, gym, member);
    await oak.click(
      (await ash.command('battle start', { mode: 'gen1', opponent: oak, clock: '72' })).message,
      'Accept',
    );
    const [thread] = discord.channel.threads;
    await chooseFirst(ash, await openPanel(ash.in(thread), thread.messages[0]), {});
    await skip(DAY);
    await db.gym.updateMany({ data: { idleDays: 30 } });
    await misty.command('league gym');
    await skip(DAY);
    expect([await leaderOf(0), await leaderOf(1), await leaderOf(2)]).toEqual(['Ash', 'Misty', undefined]);
  });
});

describe('/admin league', () => {
  it("sets up two appointed leaders and a Champion's role in 7 presses, and logs each", async () => {
    const { ash, misty, oak, discord, db, catchUp, leaderOf } = await stageLeague();
    const log = await keepLog(oak);
    const role = discord.server.addRole('Champion');
    const before = discord.counts.callback;
    const { message } = await oak.command('admin league');
    for (const [gym, leader] of [ash, misty].entries()) {
      await oak.select(message, [String(gym)], { menu: 'Choose a gym' });
      await oak.select(message, [leader], { menu: 'Appoint a leader' });
    }
    await oak.select((await oak.command('admin roles')).message, [role], { menu: /Its role/ });
    expect(discord.counts.callback - before).toBe(7);
    expect([await leaderOf(0), await leaderOf(1)]).toEqual(['Ash', 'Misty']);
    expect(await db.roleTie.findMany()).toMatchObject([{ honour: 'champion', roleId: role.id }]);
    await catchUp();
    const lines = log.messages.map(({ content }) => content).join('\n');
    expect(lines).toContain(`appointed <@${misty.id}> to **Gym 2**`);
    expect(lines).toContain(`tied <@&${role.id}> to **👑 The Champion**`);
  });

  it('keeps an appointed gym, and its leader, from changing by a win until it is opened', async () => {
    const { ash, misty, oak, db, leaderOf } = await stageLeague();
    await appoint(oak, 0, misty);
    await winAtGym(db, ash, 0, THEMED);
    await winAtGym(db, misty, 1, THEMED);
    expect([await leaderOf(0), await leaderOf(1)]).toEqual(['Misty', undefined]);
    await oak.click(await manageGym(oak, 0), 'Let it be won');
    await winAtGym(db, ash, 0, THEMED);
    expect(await leaderOf(0)).toBe('Ash');
  });

  it('refuses a second gym, a bot, a banned member, and rules that nobody could play by', async () => {
    const { ash, misty, oak, discord } = await stageLeague();
    await appoint(oak, 0, ash);
    expect((await appoint(oak, 1, ash)).text).toContain('one gym at most');
    expect((await appoint(oak, 1, discord.world.bot)).text).toContain("A bot can't lead");
    await oak.command('admin ban', { member: misty });
    expect((await appoint(oak, 1, misty)).text).toContain("can't play on this server");
    expect((await setRules(oak, 1, { 'Level cap': '0' })).text).toContain('"0" is not a whole number from 1 to 100');
    await oak.select(await manageGym(oak, 1), ['Ghost'], { menu: '1:admin:1:0:gym-type' });
    expect((await setRules(oak, 1, { 'Banned Pokémon and moves': 'Gastly\nHaunter; Gengar' })).text).toContain(
      'leave no Pokémon',
    );
  });

  it('saves all that makes sense in a form with mistakes, and names each', async () => {
    const { oak } = await stageLeague();
    await setRules(oak, 0, { 'Level cap': '40' });
    const { text } = await setRules(oak, 0, {
      "The gym's name": 'Hive',
      'Level cap': 'fifty',
      'Banned Pokémon and moves': 'Starmie, Pikachoo, Blizzard',
    });
    expect(text).toMatch(/left this out[^]*Did you mean Pikachu[^]*"fifty" is not a whole number/);
    expect(text).toMatch(/Hive[^]*lowered to 40 · banned: Starmie and Blizzard/);
  });

  it("shows a gym's typed name as text, and not in public where names are hidden", async () => {
    const { ash, oak, discord, db, bot } = await stageLeague();
    await setRules(oak, 0, { "The gym's name": '**Hive** <@&1>' });
    await winAtGym(db, ash, 0, THEMED);
    expect((await ash.command('profile show')).text).toContain('\\*\\*Hive\\*\\* \\<\\@&1\\>');
    const pictured = async () => (await publicGymPicture(bot.host, discord.server.id, 0)).description;
    expect(await pictured()).toBe('**Hive** <@&1>, held by Ash.');
    await oak.select((await oak.command('admin settings')).message, ['hidden'], { menu: /Names/ });
    expect(await pictured()).toBe('Bug Gym, held by A member.');
    expect((await ash.command('profile show')).text).not.toContain('Hive');
  });
});
