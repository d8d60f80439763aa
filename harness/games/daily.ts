import { findMove, findSpecies } from '../../src/engines/dex/index.ts';
import { bestMember, type TeamMember } from '../../src/engines/gen1/index.ts';
import type { Deal } from '../../src/features/games/daily/battles.ts';
import type { Member, Message } from '../../src/playground/index.ts';
import type { Prisma } from '../../src/store/generated/client.ts';
import type { Database } from '../../src/store/store.ts';
import type { Driver } from '../drivers.ts';
import { chooseFirst } from './gen1.ts';

export const driver: Driver = {
  name: 'daily',
  feature: 'daily',
  routes: { play: 100, start: 100, practice: 100, fight: 100, open: 100, today: 10, bench: 3, board: 10, more: 2 },
  faultRoutes: { share: 30, teams: 5, log: 2, 'give-up': 20 },
  menus: ['give-up'],
  resume: (member, { timeoutMs }) => member.command('daily', {}, { timeoutMs }),
};

const trio = (level: number, move: string, ...names: string[]): TeamMember[] =>
  names.map((name) => bestMember(findSpecies(name)!.id, [findMove(move)!.id], level));

/** Three turns that the member can't lose. Swift never misses. */
export const WALKOVER: Deal['teams'] = [
  trio(100, 'Swift', 'Tauros', 'Persian', 'Raticate'),
  trio(2, 'Swift', 'Pidgey', 'Ekans', 'Zubat'),
];

/** Puts these teams next in line for the server, in place of the simulation's. */
export async function dealNext(db: Database, guildId: string, teams = WALKOVER): Promise<void> {
  await db.dailyBattle.deleteMany({ where: { guildId, day: null } });
  const number = (await db.dailyBattle.count({ where: { guildId } })) + 1;
  const deal = { rival: { type: 'Normal' }, teams } as unknown as Prisma.InputJsonValue;
  await db.dailyBattle.create({ data: { guildId, number, deal } });
}

export async function openCard(member: Member): Promise<Message> {
  return (await member.command('daily')).message!;
}

export async function beginTry(member: Member): Promise<Message> {
  const screen = await openCard(member);
  await member.click(screen, 'Fight');
  return screen;
}

export const isOver = (screen: Message): boolean => screen.labels.includes('Scores');

export async function finishTry(member: Member, screen: Message): Promise<Message> {
  while (!isOver(screen)) await chooseFirst(member, screen, {});
  return screen;
}

export async function playTry(member: Member): Promise<Message> {
  return finishTry(member, await beginTry(member));
}
