// Which teams fight on given terms, and how a challenge says so.
import { FORMAT_LABELS, FORMAT_SUMMARIES, isTier, sampleTeams } from '../../../../engines/formats/index.ts';
import { MAX_LEVEL, MAX_TEAM_SIZE, randomTeam, randomTeamAgainst, type Team } from '../../../../engines/gen1/index.ts';
import { type Random, sample } from '../../../../engines/rng.ts';
import type { Seat } from '../../../../host/match/match.ts';
import type { Roster } from '../../../member/teams/index.ts';
import { broughtTeamOf, highestLevel } from '../brought-team.ts';
import type { BattleTerms } from '../terms.ts';

const DEFAULT_SIZE = 3;

function randomSize({ size, format }: BattleTerms): number {
  return size ?? (format === 'random' ? MAX_TEAM_SIZE : DEFAULT_SIZE);
}

/** Between members, a team with a Pokémon from the PC raises both sides to level 100: at its own level it would stand no chance. */
function raisesLevels({ against }: BattleTerms, rosters: (Roster | undefined)[]): boolean {
  return against !== 'computer' && rosters.some((roster) => roster?.some(({ fromPc }) => fromPc));
}

/**
 * A side with no roster gets a sample in a tier, and otherwise a random team. The computer's has the levels of the saved
 * team that it faces. A member's has only the highest of them, since the others are a secret.
 */
export function startingTeams(terms: BattleTerms, rosters: (Roster | undefined)[], random: Random): [Team, Team] {
  if (isTier(terms.format)) {
    return sample(random, sampleTeams(terms.format), 2).map(({ team }, side) => rosters[side] ?? team) as [Team, Team];
  }
  const raised = raisesLevels(terms, rosters);
  const [first, second] = rosters.map((roster) =>
    roster?.map((member) => (raised ? { ...member, level: MAX_LEVEL } : member)),
  );
  const randomFor = (rival: Roster | undefined): Team => {
    const team = rival ? randomTeamAgainst(random, rival) : randomTeam(random, randomSize(terms));
    const level = rival && terms.against !== 'computer' ? highestLevel(rival) : terms.level;
    return level ? team.map((member) => ({ ...member, level })) : team;
  };
  return [first ?? randomFor(second), second ?? randomFor(first)];
}

export function describeTerms(terms: BattleTerms, challenger: Seat | undefined): string[] {
  const { format } = terms;
  if (isTier(format)) {
    return [
      `🏆 **${FORMAT_LABELS[format]}**, on its own ladder. ${FORMAT_SUMMARIES[format]}.`,
      '📋 Bring a team that fits, or take a sample.',
    ];
  }
  if (format) return [`🎲 **${FORMAT_LABELS[format]}**, on its own ladder. Teams of ${randomSize(terms)} are dealt.`];
  const roster = broughtTeamOf(challenger)?.members;
  if (!roster && terms.level)
    return [`📋 Teams of ${randomSize(terms)}, up to level ${terms.level}. Bring your own, or take a random one.`];
  if (!roster) return [`🎲 Random teams of ${randomSize(terms)}.`];

  const brings = `📋 The challenger brings a saved team of ${roster.length}`;
  const invitation = 'Bring your own, or take a random one.';
  if (raisesLevels(terms, [roster])) return [`${brings}. Both sides are raised to level ${MAX_LEVEL}. ${invitation}`];
  const level = terms.level ?? highestLevel(roster);
  const lowering = `-# Higher levels are lowered to ${level}. A catch from Bill's PC instead raises both sides to ${MAX_LEVEL}.`;
  return [`${brings}, up to level ${level}. ${invitation}`, ...(level < MAX_LEVEL ? [lowering] : [])];
}
