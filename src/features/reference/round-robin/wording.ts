import { speciesById } from '../../../engines/dex/index.ts';
import type { Format, Interval, PairingResult, Tournament } from '../../../engines/tournament/index.ts';
import { counted } from '../../../text/format.ts';

export const SCORING = 'Score = 3 × wins − losses. Ties go by Pokédex number.';

export function span([low, high]: Interval): string {
  return `${(low * 100).toFixed(1)}–${(high * 100).toFixed(1)}%`;
}

export function describeFormat({ rules, data }: Format): string {
  return rules === 'full' ? 'full rules' : `power rules, ${data === 'gen1' ? 'Gen 1' : 'modern'} data`;
}

export function describeTournament(tournament: Tournament): string {
  return `All 151: ${describeFormat(tournament)}, ${counted(tournament.battles, 'battle')} a pairing`;
}

/** "Mew beat Onix 97–3", with the better side first. `paint` may colour a name by its lead in wins. */
export function describeResult(
  { pairing, wins }: PairingResult,
  battles: number,
  paint = (name: string, _lead: number): string => name,
): string {
  const [ahead, behind] = wins[0] >= wins[1] ? ([0, 1] as const) : ([1, 0] as const);
  const lead = wins[ahead] - wins[behind];
  const [leader, other] = [
    paint(speciesById(pairing[ahead]).name, lead),
    paint(speciesById(pairing[behind]).name, -lead),
  ];
  return `${leader} ${lead > 0 ? 'beat' : 'tied with'} ${other}${battles > 1 ? ` ${wins[ahead]}–${wins[behind]}` : ''}`;
}
