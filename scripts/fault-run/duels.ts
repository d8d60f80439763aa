import type { Player } from '../../harness/player.ts';
import type { AnswerLog } from './answer-log.ts';

/** This is enough for each player to open their moves and choose one. */
const STEPS = 4;

/**
 * Outside a server, two members can each have begun a duel with the other. Players press only the latest message, so
 * each duel is brought back by command here, and must then go on.
 */
export async function returnToEachDuel(players: Player[], answerLog: AnswerLog): Promise<void> {
  for (const pair of pairsAmong(players)) {
    const [{ member }] = pair;
    const playOn = async (): Promise<void> => {
      for (const player of pair) player.forgetDeadEnds();
      for (let step = 0; step < STEPS; step++) for (const player of pair) await answerLog.recordStep(player);
    };
    const { message, isPrivate } = await member.command('battle show');
    if (!isPrivate) await playOn();
    else {
      for (const number of message?.labels ?? []) {
        await member.click(message!, number);
        await playOn();
      }
    }
  }
}

function pairsAmong(players: Player[]): Player[][] {
  const duellists = players.filter(({ driver }) => driver.hasDuels);
  const chats = new Set(duellists.map(({ member }) => member.channel));
  return [...chats]
    .map((chat) => duellists.filter(({ member }) => member.channel === chat))
    .filter((inChat) => inChat.length === 2);
}
