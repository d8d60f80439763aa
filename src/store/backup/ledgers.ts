import { HOLDINGS_OF_LEDGER } from '../ledger.ts';
import type { Heading } from './format.ts';
import { readBackup } from './read.ts';

/** Reads a backup to its end, and counts the holdings in it that are not the sum of their ledger's entries. */
export async function countWrongBalances(path: string): Promise<number> {
  const differences = new Map<string, number>();
  let heading: Heading | undefined;
  for await (const part of readBackup(path)) {
    if ('table' in part) heading = part;
    else if ('rows' in part && heading) addRows(differences, heading, part.rows);
  }
  return [...differences.values()].filter((difference) => difference !== 0).length;
}

/** Adds a ledger's changes to `differences`, or takes a table's holdings away from them. */
function addRows(differences: Map<string, number>, { table, columns }: Heading, rows: string[]): void {
  const [ledger] = Object.entries(HOLDINGS_OF_LEDGER).find((tables) => tables.includes(table)) ?? [];
  if (!ledger) return;
  for (const row of rows) {
    const values = JSON.parse(row) as string[];
    const valueOf = (column: string): string | undefined => values[columns.indexOf(column)];
    const key = `${ledger} ${valueOf('userId')} ${valueOf('item')}`;
    const amount = table === ledger ? Number(valueOf('change')) : -Number(valueOf('count'));
    differences.set(key, (differences.get(key) ?? 0) + amount);
  }
}
