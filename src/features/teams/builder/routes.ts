import { ModalBuilder } from '@discordjs/builders';
import { speciesById } from '../../../engines/dex/index.ts';
import { MAX_LEVEL } from '../../../engines/gen1/index.ts';
import { MAX_NICKNAME_LENGTH } from '../../../engines/paste/index.ts';
import type { Route } from '../../../host/feature.ts';
import { type Form, Refusal, type Reply, showModal, showScreen } from '../../../host/reply.ts';
import type { Click, Request } from '../../../host/request.ts';
import { findCatch, readPcPage } from '../../safari/index.ts';
import { teamId } from '../controls.ts';
import { nameField, shortField } from '../fields.ts';
import { flawIn, type Recruit } from '../roster.ts';
import { drawTeam } from '../screens.ts';
import { draftOf, NameTaken, nameTeam, TEAM_GONE, teamById, tidyTeamName } from '../shelf.ts';
import { caughtRecruit, forgetting, joined, newRecruit, taught, withDetails } from './edits.ts';
import { drawMovePicker, drawPcPicker, drawSpeciesPicker, MENU_SIZE } from './pickers.ts';
import { drawMember, drawOverview } from './screens.ts';
import { type MemberStep, memberStep, save, saveMember, type Step, step, update } from './steps.ts';

function openDraft(form: Form): Route<Request> {
  return {
    answers: form,
    run: async ({ member }, { db }) => showScreen(form, drawOverview(await draftOf(db, member.id))),
  };
}

export const buildCommand = openDraft('private');

function add(current: Step, recruit: Recruit | Refusal): Promise<Reply> {
  return save(current, recruit instanceof Refusal ? recruit : joined(current.team.members, recruit));
}

async function addCaught(current: Step): Promise<Reply> {
  const { click, host } = current;
  const caught = await findCatch(host.db, click.member.id, click.values[0] ?? '');
  return add(
    current,
    caught ? caughtRecruit(caught) : new Refusal("That Pokémon is no longer in Bill's PC. Pick another."),
  );
}

async function browsePc({ team, click, host }: Step): Promise<Reply> {
  const page = await readPcPage(host.db, click.member.id, click.argument, { size: MENU_SIZE, order: 'species' });
  return update(drawPcPicker(team, page));
}

function askDetails({ team, member, slot }: MemberStep): Reply {
  const modal = new ModalBuilder()
    .setCustomId(teamId(team, 'details', slot))
    .setTitle(speciesById(member.species).name)
    .addLabelComponents(shortField('nickname', 'Nickname', MAX_NICKNAME_LENGTH, member.nickname));
  if (!member.fromPc) {
    modal.addLabelComponents(shortField('level', 'Level', 3, `${member.level}`).setDescription(`1 to ${MAX_LEVEL}.`));
  }
  return showModal(modal);
}

function askName({ team }: Step): Reply {
  const title = team.isDraft ? 'Save the team' : 'Rename the team';
  return showModal(
    new ModalBuilder().setCustomId(teamId(team, 'name')).setTitle(title).addLabelComponents(nameField(team.name)),
  );
}

async function name({ team, click, host }: Step): Promise<Reply> {
  const flaw = flawIn(team.members);
  if (flaw) return new Refusal(flaw);
  const named = await nameTeam(host.db, click.member.id, team, tidyTeamName(click.fields.name ?? '') || team.name);
  if (named instanceof NameTaken) return new Refusal(`${named.reason} Give this one another name.`);
  return named instanceof Refusal ? named : update(drawTeam(named, '✅ Saved.'));
}

/** The way back to the team, which is good whatever has changed since it was drawn. */
const overview: Route<Click> = {
  answers: 'update',
  async run({ member, subject }, { db }) {
    const team = await teamById(db, member.id, subject);
    return team ? update(drawOverview(team)) : TEAM_GONE;
  },
};

const others = ({ team, slot }: MemberStep): Recruit[] => team.members.toSpliced(slot, 1);

export const builderRoutes: Record<string, Route<Click>> = {
  draft: openDraft('update'),
  build: overview,
  species: step(({ team, click }) => update(drawSpeciesPicker(team, click.argument))),
  add: step((current) => add(current, newRecruit(Number(current.click.values[0])))),
  pc: step(browsePc),
  'add-caught': step(addCaught),
  'ask-name': step(askName, 'modal'),
  name: step(name),

  member: memberStep(({ team, slot, host }) => update(drawMember(team, slot, host))),
  moves: memberStep(({ team, slot, index }) => update(drawMovePicker(team, slot, index))),
  teach: memberStep((at) => saveMember(at, taught(at.member, at.index, Number(at.click.values[0])))),
  forget: memberStep((at) => saveMember(at, forgetting(at.member, at.index))),
  'ask-details': memberStep(askDetails, 'modal'),
  details: memberStep((at) => saveMember(at, withDetails(at.member, at.click.fields))),
  lead: memberStep((at) => save(at, [at.member, ...others(at)])),
  remove: memberStep((at) => save(at, others(at))),
};
