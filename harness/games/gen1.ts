import type { Member, Message } from '../../src/playground/index.ts';
import { battleDriver } from '../battle-driver.ts';

export const driver = battleDriver('gen1');

/** The buttons for moves, and for the bench when it is open. */
export function choiceButtons(message: Message) {
  return message.buttons.filter(({ custom_id: id, disabled }) => id.includes(':play.') && !disabled);
}

export const canChoose = (message: Message) => choiceButtons(message).length + message.selects.length > 0;

export function chooseFirst(member: Member, message: Message, options) {
  const [bench] = message.selects;
  if (bench) return member.select(message, [bench.options[0].value], options);
  return member.click(message, choiceButtons(message)[0].custom_id, options);
}

/** Opens the bench, and picks from its buttons or its menu. */
export async function switchTo(member: Member, message: Message, pokemon: string | RegExp) {
  await member.click(message, 'Switch');
  return message.selects.length > 0 ? member.select(message, [pokemon]) : member.click(message, pokemon);
}

export async function openPanel(member: Member, board: Message) {
  return (await member.click(board, 'Open my moves')).message;
}

/** Takes two members through a challenge with random teams, and opens both panels. */
export async function duel(challenger: Member, opponent: Member, options = {}) {
  const { message: board } = await challenger.command('battle start', { mode: 'gen1', opponent, ...options });
  await opponent.click(board, 'Accept');
  return { board, panels: [await openPanel(challenger, board), await openPanel(opponent, board)] };
}

export async function importTeam(member: Member, name: string, paste: string) {
  const { modal } = await member.command('team import');
  return member.submit(modal, { Name: name, Paste: paste });
}

/** Puts a Pokémon in the member's PC, as the Safari Zone would. */
export function putInPc(db, member: Member, id: string, details) {
  const dvs = { attackDv: 9, defenseDv: 8, speedDv: 7, specialDv: 6 };
  const where = { version: 'red', area: 'center', caughtAt: new Date(0) };
  return db.pokemon.create({ data: { id, userId: member.id, ...dvs, ...where, ...details } });
}

export async function saveDraft(member: Member, builder: Message, name: string) {
  const { modal } = await member.click(builder, 'Save team');
  return member.submit(modal, { Name: name });
}
