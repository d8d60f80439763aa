import { leadAction } from '../../src/engines/classic/battle.ts';
import type { Member, Message } from '../../src/playground/index.ts';
import { battleDriver } from '../battle-driver.ts';

export const driver = { ...battleDriver('classic'), faultRoutes: { 'next-rival': 4 } };

const SURE_ATTACKS = ['Mega Drain', 'Ember', 'Bubble'];

/** Starts a classic battle against the computer, and returns its board at the first turn. */
export async function battleComputer(member: Member, options = {}, hand = ['Bulbasaur', 'Ponyta', 'Psyduck']) {
  const { message: board } = await member.command('battle start', options);
  await member.select(board, hand);
  await chooseLead(member, board, hand[0]);
  return board;
}

/** By its id, since a long name may be cut short on its button. */
export function chooseLead(member: Member, board: Message, name: string) {
  return member.click(board, board.buttons.find(({ custom_id: id }) => id.endsWith(leadAction(name))).custom_id);
}

/** The one of these members whom the board asks to pick or move. */
export function whoseTurn(board: Message, members: readonly Member[]) {
  return members.find(({ id, name }) => {
    // A server that hides names says who is who above the board.
    const shown = new RegExp(`(Trainer \\d) is <@${id}>`).exec(board.text)?.[1] ?? name;
    return new RegExp(`\\*\\*${shown}'s (turn|pick)\\*\\*`).test(board.text);
  });
}

/** Takes two members through a challenge, the draft and the leads, and returns the board at the first turn. */
export async function battleMember(challenger: Member, opponent: Member) {
  const { message: board } = await challenger.command('battle start', { opponent });
  await opponent.click(board, 'Accept');
  return draft(board, [challenger, opponent]);
}

export async function draft(board: Message, members: readonly Member[]) {
  const leads = new Map();
  for (let pick = 0; pick < 6; pick++) {
    const picker = whoseTurn(board, members);
    leads.set(picker, board.labels[0]);
    await picker.click(board, board.labels[0]);
  }
  for (const [member, lead] of leads) await chooseLead(member, board, lead);
  return board;
}

/** Attacks with the move that never misses, or replaces a knocked-out Pokémon. */
export function takeTurn(member: Member, board: Message, options) {
  return member.click(board, board.labels.find((label) => SURE_ATTACKS.includes(label)) ?? board.labels[0], options);
}

export async function playToEnd(board: Message, members: readonly Member[]) {
  while (!board.labels.includes('Replay')) await takeTurn(whoseTurn(board, members), board);
}

/** Plays the computer until the member wins, and returns that board. */
export async function beatComputer(member: Member) {
  for (;;) {
    const board = await battleComputer(member);
    while (!board.labels.includes('Rematch')) await takeTurn(member, board);
    if (board.labels.includes('Next rival')) return board;
  }
}

/** A classic battle that is past its first turn, so that leaving it loses. Returns its board. */
export async function begunBattle(challenger: Member, opponent: Member) {
  const board = await battleMember(challenger, opponent);
  await takeTurn(whoseTurn(board, [challenger, opponent]), board);
  return board;
}

/** Returns the final board. */
export async function winByForfeit(winner: Member, loser: Member) {
  await begunBattle(winner, loser);
  return (await loser.command('battle forfeit')).message;
}
