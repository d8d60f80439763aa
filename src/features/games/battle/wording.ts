import { type EndedMatch, type Ending, type GameWords, type Match, seatName } from '../../../host/match/match.ts';
import { countdown } from '../../../host/widgets/text.ts';
import { t } from '../../../text/messages.ts';
import { remarkText } from './remarks.ts';

export const BATTLE_WORDS: GameWords = {
  noun: 'battle',
  start: '/battle start',
  giveUp: '/battle forfeit',
  offersThread: true,
};

/** "Ash vs Misty", as Markdown. */
export function playersLine(match: Match): string {
  return t('{first} vs {second}', { first: seatName(match, 0), second: seatName(match, 1) });
}

/** "Ash vs Gary (hard)", as plain text. */
export function heading({ seats }: Match, difficulty: string | undefined): string {
  const players = t('{first} vs {second}', { first: seats[0]?.name ?? '', second: seats[1]?.name ?? '' });
  return difficulty ? `${players} (${difficulty})` : players;
}

/** There is no heading during the fight, because the HP lines name the trainers and the screen is full. */
export function fightHeading(match: Match, difficulty: string | undefined): string | undefined {
  return match.ending || !match.game.hasBegun(match.state) ? heading(match, difficulty) : undefined;
}

export function clockLine({ deadline, game, state }: Match): string {
  if (!deadline) return '';
  return !game.hasBegun(state) && game.leavingCost?.(state)
    ? t('⏳ Time runs out {when}, and that loses the battle', { when: countdown(deadline) })
    : t('⏳ Time runs out {when}', { when: countdown(deadline) });
}

/** How the battle ended, and any remarks on its players, such as their new ratings. */
export function resultLines(match: Pick<EndedMatch, 'seats' | 'ending'>): string[] {
  const remarks = match.seats.flatMap(({ remark }, seat) =>
    remark ? [t('{trainer}: {remark}', { trainer: seatName(match, seat), remark: remarkText(remark) })] : [],
  );
  const { reason, winner } = match.ending;
  const emoji = winner !== null ? '🏆 ' : reason === 'played' ? '🤝 ' : '';
  return [emoji + verdict(match.ending, (seat) => seatName(match, seat), '**'), ...remarks];
}

/** `bold` goes on each side of the headline. */
export function verdict(ending: Ending, nameOf: (seat: number) => string, bold: string): string {
  const [headline, detail] = explain(ending, nameOf);
  if (!headline) return t('**Battle cancelled** before the first turn. Nobody loses.').replaceAll('**', bold);
  return `${bold}${headline}${bold}${detail ? ` ${detail}` : ''}`;
}

function explain({ reason, winner }: Ending, nameOf: (seat: number) => string): [headline?: string, detail?: string] {
  if (winner !== null) {
    const [headline, loser] = [t('{winner} wins!', { winner: nameOf(winner) }), nameOf(1 - winner)];
    if (reason === 'forfeit' || reason === 'cancelled') return [headline, t('{loser} gave up.', { loser })];
    return reason === 'timeout' || reason === 'expired'
      ? [headline, t('{loser} ran out of time.', { loser })]
      : [headline];
  }
  switch (reason) {
    case 'played':
      return [t("It's a draw!")];
    case 'expired':
      return [t('Battle cancelled.'), t('Time ran out, and nobody loses.')];
    case 'admin':
      return [t('Battle ended by an admin.'), t('Nobody loses.')];
    case 'called-off':
      return [t('Battle stopped.'), t('It no longer counts, and has no result.')];
    case 'undeliverable':
      return [t('Battle closed.'), t('Its board could not be shown here, so nobody loses.')];
    default:
      return [];
  }
}
