import type { DamageRange, Forecast } from '../../engines/gen1/index.ts';
import { percent } from '../../text/format.ts';

/** "251–295", or "100". */
export function rangeText([least, most]: DamageRange): string {
  return least === most ? String(most) : `${least}–${most}`;
}

/** "guaranteed 3HKO" or "45.3% to 2HKO", as calculators put it. */
export function knockoutText({ range, knockout, knockoutChance }: Forecast): string {
  if (range[1] === 0) return 'no damage';
  if (!knockout) return knockoutChance > 0 ? 'KO only if critical' : 'no quick KO';
  const name = `${knockout.uses === 1 ? 'O' : knockout.uses}HKO`;
  return knockout.chance === 1 ? `guaranteed ${name}` : `${percent(knockout.chance)} to ${name}`;
}
