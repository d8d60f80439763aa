import {
  MODERN_TYPE_CHART,
  type ModernMove,
  modernMoveById,
  type ModernSpecies,
  modernSpeciesById,
  type ModernTypeName,
  moveById,
  type MoveId,
  speciesById,
  type SpeciesId,
  TYPE_CHART,
  type TypeChart,
} from '../dex/index.ts';

export type DataSetName = 'gen1' | 'modern';

/** The values that the `power` rules read. Level-up learnsets are Generation 1's in both sets. */
export interface DataSet {
  species(id: SpeciesId): ModernSpecies;
  move(id: MoveId): ModernMove;
  readonly chart: Partial<TypeChart<ModernTypeName>>;
  /** Whether a species with no damaging move attacks with its status move, at power 0. */
  readonly statusMovesHurt: boolean;
}

export const DATA_SETS: Readonly<Record<DataSetName, DataSet>> = {
  gen1: { species: speciesById, move: moveById, chart: TYPE_CHART, statusMovesHurt: false },
  modern: { species: modernSpeciesById, move: modernMoveById, chart: MODERN_TYPE_CHART, statusMovesHurt: true },
};

/** The ranking that `modern` reproduces knew only the fifteen original types, and took the rest for Normal. */
function original(type: ModernTypeName): ModernTypeName {
  return type === 'Dark' || type === 'Steel' || type === 'Fairy' ? 'Normal' : type;
}

export function multiplierOf(
  { chart }: DataSet,
  attacking: ModernTypeName,
  defending: readonly ModernTypeName[],
): number {
  return defending.reduce((product, type) => product * (chart[original(attacking)]?.[original(type)] ?? 1), 1);
}
