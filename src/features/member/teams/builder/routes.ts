import { speciesById } from '../../../../engines/dex/index.ts';
import { MAX_LEVEL } from '../../../../engines/gen1/index.ts';
import { MAX_NICKNAME_LENGTH } from '../../../../engines/paste/index.ts';
import type { Host } from '../../../../host/host.ts';
import { Refusal } from '../../../../host/refusal.ts';
import { type Reply, showModal, showScreen } from '../../../../host/reply.ts';
import type { Click, Request } from '../../../../host/request.ts';
import type { ClickRoutes, Route } from '../../../../host/route.ts';
import type { Form, Screen } from '../../../../host/screen.ts';
import { OPTIONS_IN_A_MENU } from '../../../../host/widgets/controls.ts';
import { modal, textField } from '../../../../host/widgets/modal.ts';
import { findPokemon, readPcPage } from '../../pc/index.ts';
import { nameField, teamId } from '../controls.ts';
import { flawIn, type Recruit, type Roster, withNickname } from '../roster.ts';
import { drawTeam } from '../screens.ts';
import {
  changeMembers,
  draftOf,
  NameTaken,
  nameTeam,
  type Team,
  TEAM_GONE,
  teamById,
  tidyTeamName,
} from '../storage.ts';
import {
  caughtRecruit,
  copyNotice,
  newRecruit,
  NOT_ON_OFFER,
  typedLevel,
  withMove,
  withoutMove,
  withRecruit,
} from './edits.ts';
import { drawMovePicker, drawPcPicker, drawSpeciesPicker } from './pickers.ts';
import { drawMember, drawOverview } from './screens.ts';

/** A click on the builder, with the team as it stood when the button was drawn. */
export interface BuilderContext {
  team: Team;
  click: Click;
  host: Host;
}

/** The Pokémon, and the place among its moves, that the custom id or the menu names. */
export interface MemberContext extends BuilderContext {
  member: Recruit;
  slot: number;
  index: number;
}

const update = (screen: Screen): Reply => showScreen('update', screen);

/** A click on an older revision, doubled or from another message, changes nothing and shows the team as it is. */
function teamRoute(
  run: (context: BuilderContext) => Reply | Promise<Reply>,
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

function memberRoute(run: (context: MemberContext) => Reply | Promise<Reply>, answers?: 'modal'): Route<Click> {
  return teamRoute((context) => {
    const { argument, values } = context.click;
    const [slot = -1, index = 0] = (argument || (values[0] ?? '')).split('.').map(Number);
    const member = context.team.members[slot];
    return member ? run({ ...context, member, slot, index }) : NOT_ON_OFFER;
  }, answers);
}

function showCurrent(team: Team | undefined): Reply {
  return team ? update(drawOverview(team, 'Here is the team as it stands now.')) : TEAM_GONE;
}

/** Saves the change, then shows the Pokémon in `slot`, or else the whole team. Only a draft may be left empty. */
async function save(
  { team, click, host }: BuilderContext,
  members: Roster | Refusal,
  slot?: number,
  notice?: string,
): Promise<Reply> {
  if (members instanceof Refusal) return members;
  const flaw = team.isDraft && members.length === 0 ? undefined : flawIn(members);
  if (flaw) return new Refusal(flaw);
  if (!(await changeMembers(host.db, team, members))) {
    return showCurrent(await teamById(host.db, click.member.id, team.id));
  }
  const saved = { ...team, members, revision: team.revision + 1 };
  return update(
    slot === undefined ? drawOverview(saved, notice) : { ...drawMember(saved, slot, host), content: notice },
  );
}

function saveMember(context: MemberContext, changed: Recruit | Refusal, notice?: string): Promise<Reply> {
  const { team, slot } = context;
  return save(context, changed instanceof Refusal ? changed : team.members.with(slot, changed), slot, notice);
}

function openDraft(form: Form): Route<Request> {
  return {
    answers: form,
    run: async ({ member }, { db }) => showScreen(form, drawOverview(await draftOf(db, member.id))),
  };
}

export const buildCommand = openDraft('private');

function add(context: BuilderContext, recruit: Recruit | Refusal): Promise<Reply> {
  return save(context, recruit instanceof Refusal ? recruit : withRecruit(context.team.members, recruit));
}

async function addCaught(context: BuilderContext): Promise<Reply> {
  const { click, host } = context;
  const caught = await findPokemon(host.db, click.member.id, click.values[0] ?? '');
  if (!caught) return new Refusal("That Pokémon is no longer in Bill's PC. Pick another.");
  const copy = caughtRecruit(caught);
  return save(context, withRecruit(context.team.members, copy), undefined, copyNotice(caught, copy));
}

async function browsePc({ team, click, host }: BuilderContext): Promise<Reply> {
  const page = await readPcPage(host.db, click.member.id, click.argument, {
    size: OPTIONS_IN_A_MENU,
    order: 'species',
  });
  return update(drawPcPicker(team, page));
}

function askDetails({ team, member, slot }: MemberContext): Reply {
  const fields = [textField('nickname', 'Nickname', { longest: MAX_NICKNAME_LENGTH, value: member.nickname })];
  if (!member.fromPc) {
    fields.push(textField('level', 'Level', { longest: 3, value: `${member.level}`, hint: `1 to ${MAX_LEVEL}.` }));
  }
  return showModal(modal(teamId(team, 'details', slot), speciesById(member.species).name, ...fields));
}

/** A Pokémon from the PC keeps its level. A bad level does not cost the nickname typed beside it. */
function saveDetails(context: MemberContext): Promise<Reply> {
  const { member, click } = context;
  const named = withNickname(member, click.fields.nickname);
  const level = member.fromPc ? member.level : typedLevel(click.fields.level);
  if (level) return saveMember(context, { ...named, level });
  const kept = named.nickname === member.nickname ? '' : ' The nickname is saved.';
  return saveMember(
    context,
    named,
    `⚠️ A level is a whole number from 1 to ${MAX_LEVEL}, so it stays at ${member.level}.${kept}`,
  );
}

function askName({ team }: BuilderContext): Reply {
  return showModal(
    modal(teamId(team, 'name'), team.isDraft ? 'Save the team' : 'Rename the team', nameField(team.name)),
  );
}

async function name({ team, click, host }: BuilderContext): Promise<Reply> {
  const flaw = flawIn(team.members);
  if (flaw) return new Refusal(flaw);
  const named = await nameTeam(host.db, click.member.id, team, tidyTeamName(click.fields.name ?? '') || team.name);
  if (named instanceof NameTaken) return new Refusal(`${named.reason} Give this one another name.`);
  return named instanceof Refusal ? named : update(drawTeam(named, '✅ Saved.'));
}

/** Back to the team. It checks no revision, so it works from an out-of-date screen. */
const overview: Route<Click> = {
  answers: 'update',
  async run({ member, subject }, { db }) {
    const team = await teamById(db, member.id, subject);
    return team ? update(drawOverview(team)) : TEAM_GONE;
  },
};

const others = ({ team, slot }: MemberContext): Recruit[] => team.members.toSpliced(slot, 1);

export const builderRoutes: ClickRoutes = {
  draft: openDraft('update'),
  build: overview,
  species: teamRoute(({ team, click }) => update(drawSpeciesPicker(team, click.argument))),
  add: teamRoute((context) => add(context, newRecruit(Number(context.click.values[0])))),
  pc: teamRoute(browsePc),
  'add-caught': teamRoute(addCaught),
  'ask-name': teamRoute(askName, 'modal'),
  name: teamRoute(name),

  member: memberRoute(({ team, slot, host }) => update(drawMember(team, slot, host))),
  moves: memberRoute(({ team, slot, index }) => update(drawMovePicker(team, slot, index))),
  teach: memberRoute((context) =>
    saveMember(context, withMove(context.member, context.index, Number(context.click.values[0]))),
  ),
  forget: {
    ...memberRoute((context) => saveMember(context, withoutMove(context.member, context.index))),
    spends: true,
  },
  'ask-details': memberRoute(askDetails, 'modal'),
  details: memberRoute(saveDetails),
  lead: memberRoute((context) => save(context, [context.member, ...others(context)])),
  remove: { ...memberRoute((context) => save(context, others(context))), spends: true },
};
