import { moveById, type MoveId, SPECIES, type SpeciesId } from '../dex/index.ts';
import { bestMember, type Team } from '../gen1/index.ts';
import { type Contender, contenderOf, type DataSetName } from '../power/index.ts';

export type Pairing = readonly [SpeciesId, SpeciesId];

const contenders: Partial<Record<DataSetName, Contender[]>> = {};

export function contendersOf([a, b]: Pairing, data: DataSetName): [Contender, Contender] {
  const all = (contenders[data] ??= SPECIES.map(({ id }) => contenderOf(id, data)));
  return [all[a - 1]!, all[b - 1]!];
}

/** The status move goes first, since the first move is the one picked when no attack would hurt. */
function teamOf({ species, moves }: Contender): Team {
  const isAttack = (move: MoveId): number => Number(moveById(move).category !== 'status');
  return [
    bestMember(
      species,
      moves.toSorted((a, b) => isAttack(a) - isAttack(b)),
    ),
  ];
}

/** Teams of one for the `full` rules, with the best DVs and stat experience and the `power` moveset. */
export function teamsOf(pairing: Pairing): [Team, Team] {
  const [a, b] = contendersOf(pairing, 'gen1');
  return [teamOf(a), teamOf(b)];
}
