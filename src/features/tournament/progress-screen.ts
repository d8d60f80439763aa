import { ButtonStyle } from 'discord-api-types/v10';
import { type PairingResult, PAIRINGS, type Scoreboard } from '../../engines/tournament/index.ts';
import type { Screen } from '../../host/reply.ts';
import { litCells } from '../../host/widgets/bar.ts';
import { button, row } from '../../host/widgets/controls.ts';
import { counted, withCommas } from '../../text/format.ts';
import { pageId, type RankingView, tournamentEmbed } from './ranking-screen.ts';
import { describeResult } from './wording.ts';

const BAR_CELLS = 10;
const RECENT_RESULTS = 3;

function playing(scoreboard: Scoreboard, battles: number): string[] {
  const { played } = scoreboard;
  const lit = litCells(played, PAIRINGS.length, BAR_CELLS);
  const recent: PairingResult[] = [];
  for (let index = Math.max(0, played - RECENT_RESULTS); index < played; index++)
    recent.push(scoreboard.resultOf(index));
  return [
    '🟨'.repeat(lit) + '⬛'.repeat(BAR_CELLS - lit),
    `${withCommas(played)} of ${withCommas(PAIRINGS.length)} pairings played`,
    ...recent.map((result) => `-# ${describeResult(result, battles)}`),
  ];
}

/** Its button is the way back if the bot is killed, and so never gets to say that it stopped. */
export function drawProgress({ tournament, page }: RankingView, ahead: number, scoreboard: Scoreboard): Screen {
  const lines =
    ahead > 0
      ? [`Waiting for ${counted(ahead, 'other tournament')} to finish.`]
      : playing(scoreboard, tournament.battles);
  return {
    embeds: [tournamentEmbed(tournament).setDescription(lines.join('\n'))],
    rows: [row(button(pageId(tournament, page.index), 'Refresh'))],
  };
}

export function drawCutShort({ tournament, page }: RankingView): Screen {
  return {
    embeds: [tournamentEmbed(tournament).setDescription('I had to stop before the end. Press **Resume** in a moment.')],
    rows: [row(button(pageId(tournament, page.index), 'Resume', { style: ButtonStyle.Primary }))],
  };
}
