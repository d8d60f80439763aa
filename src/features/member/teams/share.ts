import { ButtonStyle } from 'discord-api-types/v10';
import { withShownNickname } from '../../../host/hidden-names.ts';
import { Refusal } from '../../../host/refusal.ts';
import { showScreen } from '../../../host/reply.ts';
import type { Click } from '../../../host/request.ts';
import type { ClickRoutes, Route } from '../../../host/route.ts';
import type { Screen } from '../../../host/screen.ts';
import type { ServerSettings } from '../../../host/server-settings.ts';
import { claimShare } from '../../../host/shares.ts';
import { button, row } from '../../../host/widgets/controls.ts';
import { asText } from '../../../host/widgets/text.ts';
import type { Database } from '../../../store/store.ts';
import { digestOf, teamEmbed, teamsId } from './controls.ts';
import { fitMarks } from './fit.ts';
import { type Recruit, rosterSchema } from './roster.ts';
import { drawTeam, rosterLines } from './screens.ts';
import { asJson, copyTeam, type Team, TEAM_GONE, teamById } from './storage.ts';

const COOLDOWN_MS = 60_000;
/** How many of a member's latest shares can still be copied. */
const SHARES_KEPT = 100;

function drawShared(id: string, userId: string, team: Team, settings: ServerSettings): Screen {
  const name = settings.hidesNames ? 'A team' : team.name;
  const members = team.members.map((member) => withShownNickname(member, settings));
  return {
    content: `<@${userId}> shared a team.`,
    embeds: [teamEmbed(asText(name), [...rosterLines(members), fitMarks(members)])],
    rows: [row(button(teamsId('copy', { subject: id }), 'Copy to my teams', { style: ButtonStyle.Primary }))],
  };
}

/** A copy is nobody's catch. */
function asTrained(recruit: Recruit): Recruit {
  const { fromPc: _, ...member } = recruit;
  return member;
}

async function keepShare(db: Database, id: string, userId: string, team: Team, sharedAt: Date): Promise<void> {
  const members = asJson(team.members.map(asTrained));
  await db.sharedTeam.upsert({
    where: { id },
    create: { id, userId, name: team.name, members, sharedAt },
    update: { sharedAt },
  });
  const oldest = await db.sharedTeam.findMany({
    where: { userId },
    orderBy: { sharedAt: 'desc' },
    skip: SHARES_KEPT,
    select: { id: true },
  });
  await db.sharedTeam.deleteMany({ where: { OR: oldest } });
}

const share: Route<Click> = {
  answers: 'public',
  async run({ guildId, member: { id: userId }, subject, prompt }, host) {
    const team = await teamById(host.db, userId, subject);
    if (!team || team.isDraft || team.members.length === 0) return TEAM_GONE;
    if (team.revision !== prompt) {
      return new Refusal('That team has changed since, so I posted nothing. `/team show` has it as it is now.');
    }
    const id = digestOf(`${team.id}.${team.revision}`, 16);
    if (!(await claimShare(host, { userId, feature: 'team', subject: id, cooldownMs: COOLDOWN_MS }))) {
      return new Refusal('You have just shared that team.');
    }
    await keepShare(host.db, id, userId, team, new Date(host.now()));
    return showScreen('public', drawShared(id, userId, team, await host.servers.settings(guildId)));
  },
};

const copy: Route<Click> = {
  answers: 'private',
  async run({ member, subject }, { db }) {
    const shared = await db.sharedTeam.findUnique({ where: { id: subject } });
    const members = rosterSchema.safeParse(shared?.members).data;
    if (!shared || !members) return new Refusal('That team is no longer shared. `/team samples` has others to copy.');
    const team = await copyTeam(db, member.id, shared.name, members);
    return team instanceof Refusal ? team : showScreen('private', drawTeam(team, '✅ Copied to your teams.'));
  },
};

export const shareRoutes: ClickRoutes = { share, copy };
