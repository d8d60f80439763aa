import type { SpeciesId } from '../../engines/dex/index.ts';
import type { DataSetName } from '../../engines/power/index.ts';
import { playTournament, rank, type Standing } from '../../engines/tournament/index.ts';
import type { Database } from '../../store/store.ts';
import { latestFullRanking } from '../tournament/index.ts';

/** Coins move a few species by a place or two, and a Pokédex should say the same every time. */
const SEED = 1;

export interface Ranks {
  readonly gen1: Standing;
  readonly modern: Standing;
  /** Absent until someone has played a `full` tournament. */
  readonly full?: Standing;
}

const powerRankings: Partial<Record<DataSetName, Standing[]>> = {};

/** Quick enough for the main thread, once. */
function powerRanking(data: DataSetName): Standing[] {
  const tournament = { rules: 'power', data, battles: 1, seed: SEED } as const;
  return (powerRankings[data] ??= rank(tournament, playTournament(tournament)));
}

export async function ranksOf(db: Database, id: SpeciesId): Promise<Ranks> {
  const isIt = ({ species }: Standing): boolean => species === id;
  const full = (await latestFullRanking(db))?.find(isIt);
  return { gen1: powerRanking('gen1').find(isIt)!, modern: powerRanking('modern').find(isIt)!, full };
}
