import type { Route } from '../../host/feature.ts';
import type { Host } from '../../host/host.ts';
import { type Form, Refusal, type Screen, showScreen } from '../../host/reply.ts';
import type { Click, CommandRequest, Request } from '../../host/request.ts';
import { drawDeleted, drawDeleteQuestion, drawList, drawTeam } from './screens.ts';
import { deleteTeam, findTeam, savedTeams, type Team, TEAM_GONE, teamById } from './storage.ts';

type TeamAction = (team: Team, host: Host) => Screen | Promise<Screen>;

function list(form: Form): Route<Request> {
  return {
    answers: form,
    run: async ({ member }, { db }) => showScreen(form, drawList(await savedTeams(db, member.id))),
  };
}

function onNamedTeam(action: TeamAction): Route<CommandRequest> {
  return {
    answers: 'private',
    async run({ member, options }, host) {
      const team = await findTeam(host.db, member.id, options.string('team') ?? '');
      return team instanceof Refusal ? team : showScreen('private', await action(team, host));
    },
  };
}

function onClickedTeam(action: TeamAction): Route<Click> {
  return {
    answers: 'update',
    async run({ member, subject, values }, host) {
      const team = await teamById(host.db, member.id, values[0] ?? subject);
      return team && !team.isDraft ? showScreen('update', await action(team, host)) : TEAM_GONE;
    },
  };
}

const show: TeamAction = (team) => drawTeam(team);

const remove: TeamAction = async (team, { db }) => {
  await deleteTeam(db, team);
  return drawDeleted(team);
};

export const listCommand = list('private');
export const showCommand = onNamedTeam(show);
export const deleteCommand = onNamedTeam(remove);

export const browsingRoutes: Record<string, Route<Click>> = {
  list: list('update'),
  show: onClickedTeam(show),
  'ask-delete': onClickedTeam(drawDeleteQuestion),
  delete: onClickedTeam(remove),
};
