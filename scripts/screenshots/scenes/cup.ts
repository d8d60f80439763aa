import { giveUp, openCalls, signUp } from '../../../harness/games/cup.ts';
import { stockPc } from '../../../harness/games/safari.ts';
import { proposeTrade } from '../../../harness/games/trade.ts';
import type { Scene } from '../scene.ts';

const OTHERS = ['Brock', 'Lt. Surge the Lightning American', 'Erika', 'كوغا', 'Sabrina'];

export const scene: Scene = async ({ ash, misty, discord, bot, clock, shoot }) => {
  const settle = async (): Promise<void> => {
    for (let sweep = 0; sweep < 5; sweep++) await bot.settle();
  };
  const players = [ash, misty, ...OTHERS.map((name) => discord.member(name))];
  const post = await signUp(players);
  await shoot('cup-sign-up', { message: post });
  await ash.click(post, 'Start');
  await settle();
  for (const call of openCalls(discord.channel).slice(0, 2)) {
    const pair = players.filter(({ id }) => call.pinged.includes(id)).map((player) => player.in(call.channel));
    for (const player of pair) await player.click(call, 'Ready');
    for (const loser of pair.slice(-1)) await giveUp(loser);
  }
  await settle();
  await shoot('cup', { message: post, docs: 'phone' });
  await shoot('cup-call', { message: openCalls(discord.channel)[0] });
  await bot.host.servers.change(discord.server.id, { hidesNames: true });
  await shoot('cup-names-hidden', await ash.command('cup show'));
  await bot.host.servers.change(discord.server.id, { hidesNames: false });
  await ash.command('cup cancel');
  const table = await signUp(players.slice(0, 5), { name: 'Round the Rock', style: 'round-robin' });
  await ash.click(table, 'Start');
  await ash.command('cup result', { winner: misty, loser: players[4] });
  await settle();
  await shoot('cup-table', { message: table });

  await stockPc(bot.host.db, ash, [{ id: 'a', species: 64, nickname: 'Spoons' }, { id: 'b' }]);
  await stockPc(bot.host.db, misty, [{ id: 'm', species: 121, level: 30 }]);
  const trade = await proposeTrade({ settle, clock }, [ash, ['a', 'b']], [misty, ['m']]);
  await ash.click(trade, 'Confirm');
  await shoot('trade', { message: trade });
};
