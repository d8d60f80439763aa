import { chooseFirst, importTeam, switchTo } from '../../../harness/games/gen1.ts';
import type { Member, Message } from '../../../src/playground/index.ts';
import type { Scene } from '../scene.ts';

const ASH = `Sparky (Raichu)\n- Thunderbolt\n- Surf\n- Thunder Wave\n- Body Slam
Snorlax\n- Amnesia\n- Blizzard\n- Body Slam\n- Rest
Exeggutor\n- Sleep Powder\n- Psychic\n- Explosion\n- Mega Drain
Charizard\n- Fire Blast\n- Slash\n- Earthquake\n- Swords Dance
Kangaskhan\n- Body Slam\n- Hyper Beam\n- Earthquake\n- Counter
Aerodactyl\n- Sky Attack\n- Double-Edge\n- Fire Blast\n- Reflect`;
const MISTY = `Lapras\n- Confuse Ray\n- Blizzard\n- Sing\n- Body Slam
Starmie\n- Surf\n- Psychic\n- Recover\n- Thunder Wave
Golduck\n- Amnesia\n- Surf\nGyarados\n- Hydro Pump\nSeaking\n- Waterfall\nDewgong\n- Ice Beam`;

/** A move by its name, or a switch by a pattern. */
const choose = (member: Member, panel: Message, choice: string | RegExp): Promise<unknown> =>
  typeof choice === 'string' ? member.click(panel, choice) : switchTo(member, panel, choice);

export const scene: Scene = async ({ ash, misty, bot, shoot }) => {
  const { message: solo } = await ash.command('battle start', { mode: 'gen1' });
  await shoot('gen1-opening', { message: solo });
  await chooseFirst(ash, solo);
  await shoot('gen1-computer', { message: solo });
  for (let turn = 2; !solo.labels.includes('Rematch'); turn++) {
    await chooseFirst(ash, solo);
    await shoot(`gen1-solo-${turn}`, { message: solo });
  }
  await shoot('gen1-end', { message: solo });

  await importTeam(ash, 'Kanto', ASH);
  await importTeam(misty, 'Cerulean', MISTY);
  const { message: board } = await ash.command('battle start', { opponent: misty, team: 'Kanto' });
  await shoot('gen1-challenge', { message: board, as: misty });
  const { message: hers } = await misty.click(board, 'Accept');
  await shoot('gen1-team-choice', { message: hers, as: misty });
  await misty.select(hers, ['Cerulean']);
  await bot.settle();
  const { message: his } = await ash.click(board, 'Open my moves');
  const play = async (hisChoice: string | RegExp, herChoice: string | RegExp): Promise<void> => {
    await choose(ash, his, hisChoice);
    await choose(misty, hers, herChoice);
    await bot.settle();
  };
  await play('Thunder Wave', /Starmie/);
  await play(/Snorlax/, 'Psychic');
  await play('Amnesia', 'Surf');
  await shoot('gen1-panel', { message: his, docs: 'phone' });
  await ash.click(his, 'Body Slam');
  await shoot('gen1-waiting', { message: his });
  await shoot('gen1-board', { message: board, docs: 'phone' });
  await shoot('gen1-stats', { message: (await ash.click(his, 'More')).message });
  await misty.click(hers, 'Psychic');
  await bot.settle();
  const isReplacing = (panel: Message): boolean => panel.selects.length > 0;
  while (!isReplacing(his) && !isReplacing(hers)) await play('Body Slam', 'Surf');
  await shoot('gen1-replacing', isReplacing(his) ? { message: his } : { message: hers, as: misty });
  await shoot('gen1-log', await ash.click(board, 'Log'));
};
