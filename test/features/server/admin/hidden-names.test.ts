import { expect, it } from 'vitest';
import { battleComputer, winByForfeit } from '../../../../harness/games/classic.ts';
import { giveUp, openCalls, signUp } from '../../../../harness/games/cup.ts';
import { playTry } from '../../../../harness/games/daily.ts';
import { chooseFirst, openPanel } from '../../../../harness/games/gen1.ts';
import { appoint, manageGym, THEMED, visitGym } from '../../../../harness/games/league.ts';
import { finishBattle } from '../../../../harness/games/review.ts';
import { stockPc } from '../../../../harness/games/safari.ts';
import { proposeTrade } from '../../../../harness/games/trade.ts';
import { alterToday, giveQuests, openToday } from '../../../../harness/today.ts';
import { features } from '../../../../src/features/index.ts';
import { parseCustomId } from '../../../../src/host/custom-id.ts';
import { newPlayer, playEverything, typed } from '../../../support/personal-data.ts';
import { MINUTE } from '../../../support/stage.ts';
import { onTheRoad } from '../../games/journey/start.ts';
import { catchUp } from '../cup/stage-cup.ts';
import { stageAdmin } from './stage-admin.ts';

const CANARY = typed('');

/** The features, with each route whose answer the channel can see listed, and noted once it has given one. */
function watchRoutes() {
  const posting = [];
  const posted = new Set();
  const watched = (name, route) => {
    if (route.answers !== 'public' && !route.isPublic) return route;
    posting.push([name, route]);
    const run = async (request, host) => {
      const reply = await route.run(request, host);
      if (reply.form === 'public' || (route.isPublic && reply.form === 'update')) posted.add(name);
      return reply;
    };
    return { ...route, run };
  };
  const each = (prefix, routes = {}) =>
    Object.fromEntries(Object.entries(routes).map(([name, route]) => [name, watched(prefix + name, route)]));
  const command = (one) =>
    one.subcommands ? { ...one, subcommands: each(`/${one.name} `, one.subcommands) } : watched(`/${one.name}`, one);
  return {
    features: features.map((feature) => ({
      ...feature,
      routes: each(`${feature.name}:`, feature.routes),
      commands: feature.commands?.map(command),
    })),
    unposted: () => posting.filter(([name]) => !posted.has(name)),
    posted,
  };
}

/** Keeps every public message as it is posted or edited. A picture's file holds its scene, which is all that it shows. */
function watchChannels({ discord, bot }) {
  const { workers } = bot.host;
  const run = workers.run.bind(workers);
  workers.run = async (task, input, ...rest) =>
    task.lane === 'picture' ? Buffer.from(JSON.stringify(input)) : run(task, input, ...rest);

  const states = new Set();
  const messages = () => discord.server.channels.flatMap((channel) => channel.messages);
  const look = () => messages().forEach(({ isPrivate, state }) => isPrivate || states.add(state));
  for (const route of ['callback', 'editReply', 'followUp', 'createMessage', 'editMessage'])
    discord.intercept(route, 'after', look, { times: Infinity });

  return {
    messages,
    texts: () =>
      [...states].map(({ files, ...parts }) => JSON.stringify([parts, files.map(({ description }) => description)])),
    pictures: () => [...states].flatMap(({ files }) => files.map(({ data }) => String(data))),
    threads: () => discord.server.channels.filter(({ parent }) => parent).map(({ name }) => name),
  };
}

/** What filling every table does not show: threads, a cup to its end, and each kind of share. */
async function playInPublic(world, player) {
  const { discord, db, misty, brock, oak } = world;
  const inNew = (name) => player.in(discord.server.addChannel(name));

  const busy = inNew('busy');
  await battleComputer(brock.in(busy.channel));
  await busy.click((await busy.command('battle start')).message, 'Play in a new thread');
  await oak.in(busy.channel).command('admin end-battle');
  await busy.command('battle start', { open: true });
  await battleComputer(busy);
  const { message: board } = await busy.command('battle show');
  const { subject } = parseCustomId(board.buttons[0].custom_id);
  await busy.forge(board, `1:battle:${subject}:0:bottom`);
  await busy.select((await busy.command('battle stats')).message, ['bottom']);
  for (const route of ['show', 'forfeit'])
    await busy.forge((await busy.command('battle stats')).message, `1:battle:${subject}:0:${route}`);

  for (const style of ['single', 'round-robin']) {
    const holder = inNew(style);
    await signUp([holder, misty.in(holder.channel)], { name: typed('Cup'), style });
    await holder.command('cup start');
    await catchUp(world);
    await holder.command('cup show');
    const [call] = openCalls(holder.channel);
    await holder.in(call.channel).click(call, 'Ready');
    for (const answer of ['Decline', 'Accept']) {
      const { message: proposal } = await holder.command('cup result', { winner: holder, loser: misty });
      await misty.in(holder.channel).click(proposal, answer);
    }
    await catchUp(world);
    await signUp([holder], { name: typed('Next') });
    await holder.command('cup cancel');
  }

  await stockPc(db, player, [{ id: 'given', nickname: typed('Gift') }]);
  await stockPc(db, brock, [{ id: 'taken' }]);
  const trade = await proposeTrade(world, [player, ['given']], [brock, ['taken']]);
  for (const member of [player, brock]) await member.click(trade, 'Confirm');
  await brock.forge(trade, '1:pc:given:0:share-catch');
  await brock.forge(trade, '1:safari:given:0:share-catch');

  const traveller = discord.member(typed('Blue'));
  const { screen } = await onTheRoad({ db, ash: traveller }, { party: 'Caterpie 10' });
  await db.pokemon.updateMany({ where: { userId: traveller.id }, data: { nickname: typed('Bug') } });
  for (const label of ['Party', 'Evolve', 'Evolve', 'Share']) await traveller.click(screen, label);

  await traveller.click(await playTry(traveller), 'Share');

  const reviewer = inNew('review');
  const finished = await finishBattle(reviewer, { size: 1 });
  await reviewer.click((await reviewer.click(finished, 'Review', { timeoutMs: MINUTE })).message, 'Share');

  const newcomer = inNew('help');
  await newcomer.click((await newcomer.command('help')).message, 'Classic');
  await player.command('safari leave');

  await stockPc(db, traveller, [
    { id: 'hatched', version: null, area: 'egg', isShiny: true, nickname: typed('Shell') },
  ]);
  await alterToday(db, traveller, (today) => (today.medals = { trade: new Date(0) }));
  const shares = ['hatched:0:share-hatch', '111:0:share-shiny', 'trade:0:share-medal'];
  for (const share of shares) await traveller.forge(screen, `1:today:${share}`);
  const quester = inNew('quest');
  await giveQuests(db, quester, 'gen1-win');
  await quester.click(await openToday(quester), '1. Gen 1');

  await player.command('battle streak');
  await misty.command('profile show');
  await player.command('profile show');
}

/** The league, the queue, slow battles and a Swiss cup, and then the controls that no button on show leads to. */
async function findMatches(world) {
  const { discord, oak, brock, clock } = world;
  const arena = discord.server.addChannel('arena');
  const [lance, karen, will] = ['Lance', 'Karen', 'Will'].map((name) => discord.member(typed(name), arena));
  const inTwoMinutes = async () => {
    clock.time += 2 * MINUTE;
    await world.db.heartbeat.updateMany({ data: { beatAt: new Date(clock.time) } });
    await catchUp(world);
  };

  await appoint(oak, 0, lance);
  await oak.submit((await oak.click(await manageGym(oak, 0), 'Name and rules')).modal, { name: typed('Gym') });
  let board;
  for (const answer of ['Decline', 'Accept']) {
    const gym = await visitGym(karen, 0);
    await karen.click(gym, 'Live');
    board = (await karen.select(gym, [THEMED])).message;
    await lance.click(board, answer);
  }
  for (const member of [lance, karen]) await chooseFirst(member, await openPanel(member, board), {});
  await giveUp(lance);
  await lance.command('profile show');

  await inTwoMinutes();
  const { message: place } = await brock.command('battle queue');
  for (const label of [/Ping me/, 'Leave the queue']) await brock.click(place, label);
  await will.command('battle queue', { clock: '12' });
  await inTwoMinutes();
  await lance.click(
    arena.messages.findLast(({ pinged }) => pinged.includes(brock.id)),
    'Fight',
  );
  await catchUp(world);
  await lance.click(openCalls(arena)[0], 'Leave the queue');
  await karen.command('battle queue', { clock: '12' });
  await catchUp(world);
  const [call] = openCalls(arena);
  for (const member of [will, karen]) await member.click(call, 'Ready');
  await lance.click((await will.command('battle start', { open: true, clock: '24' })).message, 'Accept');
  await inTwoMinutes();

  const post = await signUp([lance, karen, will], { name: typed('Swiss'), style: 'swiss', time: '18', weekly: true });
  for (const label of ['Leave', 'Join']) await will.click(post, label);
  await lance.click(post, 'Start');
  await inTwoMinutes();

  await will.click((await will.command('battle start', { open: true })).message, 'Withdraw');
  const { message: solo } = await will.command('battle start');
  const { subject } = parseCustomId(solo.buttons[0].custom_id);
  await will.submit((await will.forge(solo, `1:battle:${subject}:0:names`)).modal, { rival: typed('Foe') });
  const [, action] = solo.buttons[0].custom_id.split('play.');
  await will.forge(solo, `1:battle:${subject}:${parseCustomId(solo.buttons[0].custom_id).prompt}:switch`, {
    values: [action],
  });

  const { message: table } = await will.command('leaderboard');
  for (const [route, value] of Object.entries({ board: 'classic', 'season.classic': '1', 'page.classic.0': '' }))
    await will.forge(table, `1:leaderboard:${will.id}:0:${route}`, { values: [value] });
}

/** Runs each public command that is left, and presses each such button that is on show, so that a new one joins by itself. */
async function tryTheRest(world, player, { posted, unposted, messages }) {
  const given = { pokemon: 'Mew', first: 'Mew', second: 'Abra' };
  for (const [name, { options }] of unposted()) {
    world.clock.time += MINUTE;
    const elsewhere = player.in(world.discord.server.addChannel('elsewhere'));
    if (options) {
      const needed = Object.keys(options).filter((option) => options[option].definition.required);
      await elsewhere.command(name.slice(1), Object.fromEntries(needed.map((option) => [option, given[option]])));
      continue;
    }
    for (const message of messages().filter((each) => each.isVisibleTo(player.id))) {
      const id = message.buttons
        .map(({ custom_id: customId = '' }) => customId)
        .find((customId) => {
          const { feature, route } = parseCustomId(customId) ?? {};
          return `${feature}:${route}` === name;
        });
      if (id && !posted.has(name)) await player.in(message.channel).forge(message, id);
    }
  }
  await catchUp(world);
}

async function showEverything(names) {
  const routes = watchRoutes();
  const world = await stageAdmin({ features: routes.features });
  const seen = { ...routes, ...watchChannels(world) };
  await world.oak.select((await world.oak.command('admin settings')).message, [names], { menu: /Names/ });
  const player = newPlayer(world);
  const boards = await playEverything(world, player);
  // That leaves a job of no known kind, which `catchUp` would wait for.
  await world.db.job.deleteMany({ where: { kind: 'later' } });
  await playInPublic(world, player);
  await findMatches(world);
  // The second pass presses the buttons of what the first one posted.
  for (const _ of [1, 2]) await tryTheRest(world, player, seen);
  return { ...world, seen, boards };
}

it('leaves every chosen name out of every public message, picture and thread', async () => {
  const { seen, boards, brock, misty } = await showEverything('hidden');
  expect(
    seen.unposted().map(([name]) => name),
    'routes that never posted',
  ).toEqual([]);
  expect([...seen.texts(), ...seen.pictures(), ...seen.threads()].filter((each) => each.includes(CANARY))).toEqual([]);
  expect(seen.pictures().join()).toMatch(/Seed 1/);

  expect(boards.gen1.content).toContain(`Trainer 2 is <@${misty.id}>`);
  expect((await brock.click(boards.finished, 'Replay')).text).toContain('Trainer 1 sent out');
  expect((await misty.in(boards.gen1.channel).command('battle stats')).text).not.toContain(CANARY);
});

it('finds the canary in each of those places while names are shown', async () => {
  const { seen } = await showEverything('shown');
  const texts = seen.texts().join();
  for (const word of [
    'Red',
    'Name',
    'Rival',
    'Nick',
    'Kept',
    'Ranger',
    'Pet',
    'Gift',
    'Cup',
    'Lance',
    'Will',
    'Swiss',
    'Foe',
    'Gym',
  ])
    expect(texts).toContain(typed(word));
  for (const word of ['Red', 'Name', 'Nick', 'Ranger']) expect(seen.pictures().join()).toContain(typed(word));
  expect(seen.threads().filter((name) => name.includes(CANARY))).toHaveLength(8);
});

it('changes nothing that is stored, and applies to a battle under way from its next drawing', async () => {
  const { ash, misty, bot, discord } = await stageAdmin();
  const hide = (hidesNames) => bot.host.servers.change(discord.server.id, { hidesNames });
  await battleComputer(ash, { name: CANARY });
  await hide(true);
  expect((await ash.command('battle forfeit')).text).not.toContain(CANARY);
  await winByForfeit(ash, misty);
  await hide(false);
  expect((await misty.command('profile show')).text).toContain(`Lost to **${CANARY}**`);
});
