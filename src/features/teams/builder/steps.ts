import type { Route } from '../../../host/feature.ts';
import type { Host } from '../../../host/host.ts';
import { Refusal, type Reply, type Screen, showScreen } from '../../../host/reply.ts';
import type { Click } from '../../../host/request.ts';
import { flawIn, type Recruit, type Roster } from '../roster.ts';
import { changeMembers, type Team, TEAM_GONE, teamById } from '../shelf.ts';
import { NOT_ON_OFFER } from './edits.ts';
import { drawMember, drawOverview } from './screens.ts';

/** A click on the builder, with the team as it stood when the button was drawn. */
export interface Step {
  team: Team;
  click: Click;
  host: Host;
}

/** The Pokémon, and the place among its moves, that the custom id or the menu names. */
export interface MemberStep extends Step {
  member: Recruit;
  slot: number;
  index: number;
}

export const update = (screen: Screen): Reply => showScreen('update', screen);

/** A click on an older revision, doubled or from another message, changes nothing and shows the team as it is. */
export function step(
  run: (step: Step) => Reply | Promise<Reply>,
  answers: Route<Click>['answers'] = 'update',
): Route<Click> {
  return {
    answers,
    async run(click, host) {
      const team = await teamById(host.db, click.member.id, click.subject);
      return team?.revision === click.prompt ? run({ team, click, host }) : showCurrent(team);
    },
  };
}

export function memberStep(run: (step: MemberStep) => Reply | Promise<Reply>, answers?: 'modal'): Route<Click> {
  return step((current) => {
    const { argument, values } = current.click;
    const [slot = -1, index = 0] = (argument || (values[0] ?? '')).split('.').map(Number);
    const member = current.team.members[slot];
    return member ? run({ ...current, member, slot, index }) : NOT_ON_OFFER;
  }, answers);
}

function showCurrent(team: Team | undefined): Reply {
  return team ? update(drawOverview(team, 'Here is the team as it stands now.')) : TEAM_GONE;
}

/** Saves the change, then shows the Pokémon in `slot`, or else the whole team. Only a draft may be left empty. */
export async function save({ team, click, host }: Step, members: Roster | Refusal, slot?: number): Promise<Reply> {
  if (members instanceof Refusal) return members;
  const flaw = team.isDraft && members.length === 0 ? undefined : flawIn(members);
  if (flaw) return new Refusal(flaw);
  if (!(await changeMembers(host.db, team, members))) {
    return showCurrent(await teamById(host.db, click.member.id, team.id));
  }
  const saved = { ...team, members, revision: team.revision + 1 };
  return update(slot === undefined ? drawOverview(saved) : drawMember(saved, slot, host));
}

export function saveMember(current: MemberStep, changed: Recruit | Refusal): Promise<Reply> {
  const { team, slot } = current;
  return save(current, changed instanceof Refusal ? changed : team.members.with(slot, changed), slot);
}
