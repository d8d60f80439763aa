import { type ModernTypeName, type MoveId, speciesById, type SpeciesId, type Stats } from '../dex/index.ts';
import { DATA_SETS, type DataSet, type DataSetName } from './data-sets.ts';

export const LEVEL = 100;
const ATTACKS_KEPT = 3;

/** A species as the `power` rules see it. */
export interface Contender {
  readonly species: SpeciesId;
  readonly data: DataSet;
  readonly types: readonly ModernTypeName[];
  readonly stats: Stats;
  /** Up to three attacks, strongest first, then its first status move. It always uses the first of these. */
  readonly moves: readonly [MoveId, ...MoveId[]];
}

function movesetOf(species: SpeciesId, data: DataSet): Contender['moves'] {
  const learnt = [...new Set(speciesById(species).levelUp.map(([, move]) => move))];
  // The dex gives 0 or 1 to a move with no real base power, such as Seismic Toss.
  const attacks = learnt
    .filter((move) => data.move(move).power > 1)
    .sort((a, b) => data.move(b).power - data.move(a).power || a - b);
  const statusMoves = learnt.filter((move) => data.move(move).category === 'status');
  // Every species learns at least one of the two kinds.
  return [...attacks.slice(0, ATTACKS_KEPT), ...statusMoves.slice(0, 1)] as [MoveId, ...MoveId[]];
}

export function contenderOf(species: SpeciesId, dataSet: DataSetName): Contender {
  const data = DATA_SETS[dataSet];
  const { types, base } = data.species(species);
  const stats = {
    hp: 2 * base.hp + 110,
    attack: 2 * base.attack + 5,
    defense: 2 * base.defense + 5,
    speed: 2 * base.speed + 5,
    special: 2 * base.special + 5,
  };
  return { species, data, types, stats, moves: movesetOf(species, data) };
}
