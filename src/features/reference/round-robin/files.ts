import { speciesById } from '../../../engines/dex/index.ts';
import type { Standing, Tournament } from '../../../engines/tournament/index.ts';

/** Without it, Excel garbles ♀ and ♂. */
const BYTE_ORDER_MARK = '\ufeff';

const rounded = (rate: number): number => Number(rate.toFixed(6));

function rowOf({ rank, species, wins, losses, draws, winRate, score, interval }: Standing): object {
  const { name } = speciesById(species);
  const bounds = interval && { winRateLow: rounded(interval[0]), winRateHigh: rounded(interval[1]) };
  return { rank, name, wins, losses, draws, winRate: rounded(winRate), score, ...bounds };
}

export function rankingJson({ rules, data, battles, seed }: Tournament, standings: readonly Standing[]): string {
  return `${JSON.stringify({ rules, data, battles, seed, rankings: standings.map(rowOf) }, null, 2)}\n`;
}

/** No species' name holds a comma or a double quote, so nothing needs quoting. */
export function rankingCsv(standings: readonly Standing[]): string {
  const rows = standings.map(rowOf);
  const lines = [Object.keys(rows[0] ?? {}), ...rows.map(Object.values)];
  return BYTE_ORDER_MARK + lines.map((cells) => `${cells.join(',')}\r\n`).join('');
}
