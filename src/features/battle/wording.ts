import type { EndedMatch, Match } from '../../host/match/match.ts';
import { asText, countdown } from '../../host/widgets/text.ts';

/** A trainer's name, ready for Markdown. */
export function trainerName({ seats }: Pick<Match, 'seats'>, seat: number): string {
  return asText(seats[seat]?.name ?? '');
}

export function clockLine({ deadline }: Match): string {
  return deadline ? `⏳ Time runs out ${countdown(deadline)}` : '';
}

/** How the battle ended, and any remarks on its players, such as their new ratings. */
export function resultLines(match: EndedMatch): string[] {
  const remarks = match.seats.flatMap(({ remark }, seat) => (remark ? [`${trainerName(match, seat)}: ${remark}`] : []));
  return [verdict(match), ...remarks];
}

function verdict(match: EndedMatch): string {
  const { reason, winner } = match.ending;
  if (winner !== null) {
    const loser = trainerName(match, 1 - winner);
    const how = { forfeit: ` ${loser} gave up.`, timeout: ` ${loser} ran out of time.` }[reason as string] ?? '';
    return `🏆 **${trainerName(match, winner)} wins!**${how}`;
  }
  switch (reason) {
    case 'played':
      return "🤝 **It's a draw!**";
    case 'expired':
      return '**Battle cancelled.** Time ran out, and nobody loses.';
    case 'admin':
      return '**Battle ended by an admin.** Nobody loses.';
    case 'undeliverable':
      return '**Battle closed.** Its board could not be shown here, so nobody loses.';
    default:
      return '**Battle cancelled** before the first turn. Nobody loses.';
  }
}
