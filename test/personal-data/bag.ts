import { changeBag } from '../../src/features/member/bag/index.ts';

export async function play({ db }, player) {
  await db.$transaction((tx) =>
    changeBag(tx, player.id, { nugget: 1 }, { source: 'gift', reason: 'gift', at: new Date(0) }),
  );
}
