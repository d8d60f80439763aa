import { stockPc } from '../../harness/games/safari.ts';
import { proposeTrade } from '../../harness/games/trade.ts';

export async function play(world, player) {
  const { db, misty } = world;
  const [[his], [hers]] = [await stockPc(db, player, [{ id: 'his' }]), await stockPc(db, misty, [{ id: 'hers' }])];
  const board = await proposeTrade(world, [player, [his.id]], [misty, [hers.id]]);
  for (const member of [player, misty]) await member.click(board, 'Confirm');
  await misty.command('trade', { member: player });
}
