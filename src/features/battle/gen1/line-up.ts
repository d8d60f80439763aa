import { MAX_LEVEL, randomTeam, randomTeamAgainst, type Team } from '../../../engines/gen1/index.ts';
import type { Random } from '../../../engines/rng.ts';
import type { Roster } from '../../teams/index.ts';
import type { Order } from '../order.ts';

export const DEFAULT_SIZE = 3;

/** A Pokémon from the PC would stand no chance against a member's team at its own level. */
export function raisesLevels({ against }: Order, rosters: (Roster | undefined)[]): boolean {
  return against === 'member' && rosters.some((roster) => roster?.some(({ fromPc }) => fromPc));
}

/** The two teams that fight. A side with no roster gets a random team, at the levels of any saved one that it faces. */
export function lineUp(order: Order, rosters: (Roster | undefined)[], random: Random): [Team, Team] {
  const raised = raisesLevels(order, rosters);
  const [first, second] = rosters.map((roster) =>
    roster?.map((member) => (raised ? { ...member, level: MAX_LEVEL } : member)),
  );
  const randomFor = (rival: Team | undefined): Team =>
    rival ? randomTeamAgainst(random, rival) : randomTeam(random, order.size ?? DEFAULT_SIZE);
  return [first ?? randomFor(second), second ?? randomFor(first)];
}
