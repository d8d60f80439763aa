import { leagueWins, progressSchema } from '../../../engines/journey/index.ts';
import type { Transaction } from '../../../store/store.ts';
import type { PcPokemon } from './storage.ts';

/** The battles that this party has won in the member's League run, which is 0 with no run under way. */
export async function readLeagueWins(db: Transaction, userId: string, party: PcPokemon[]): Promise<number> {
  const journey = await db.journey.findUnique({ where: { userId }, select: { progress: true } });
  return journey ? leagueWins({ progress: progressSchema.parse(journey.progress), pokemon: party }) : 0;
}
