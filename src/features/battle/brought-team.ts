import { z } from 'zod';
import type { Match, Seat } from '../../host/match/match.ts';
import { Refusal } from '../../host/refusal.ts';
import { asText } from '../../host/widgets/text.ts';
import type { Database } from '../../store/store.ts';
import type { Names } from '../battle-view/index.ts';
import { flawIn, rosterSchema, TEAM_GONE, teamById } from '../teams/index.ts';

const broughtSchema = z.object({ id: z.string(), members: rosterSchema });

/** A match's own copy of a saved team. It stays with the seat, where its nicknames can be erased. */
export type BroughtTeam = z.infer<typeof broughtSchema>;

export function broughtTeamOf(seat: Seat | undefined): BroughtTeam | undefined {
  return seat?.team ? broughtSchema.safeParse(seat.team).data : undefined;
}

export function namesOf({ seats }: Pick<Match, 'seats'>): Names {
  const nicknamesOf = (seat: number): (string | undefined)[] =>
    broughtTeamOf(seats[seat])?.members.map(({ nickname }) => nickname) ?? [];
  return { trainers: [seats[0]?.name ?? '', seats[1]?.name ?? ''], nicknames: [nicknamesOf(0), nicknamesOf(1)] };
}

/** Copies the first `size` of a member's saved team, or all of it. Undefined without a `teamId`: the team is random. */
export async function bringTeam(
  db: Database,
  userId: string,
  teamId: string | undefined,
  size?: number,
): Promise<BroughtTeam | undefined | Refusal> {
  if (!teamId) return undefined;
  const team = await teamById(db, userId, teamId);
  if (!team || team.isDraft) return TEAM_GONE;
  const { id, name, members } = team;
  const tooFew = size && members.length < size ? `This battle is for ${size} Pokémon, and it has fewer.` : undefined;
  const flaw = flawIn(members) ?? tooFew;
  if (flaw) return new Refusal(`**${asText(name)}** can't battle. ${flaw} \`/team show\` lets you edit it.`);
  return { id, members: members.slice(0, size) };
}
