import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { LabelBuilder, ModalBuilder, TextInputBuilder } from '@discordjs/builders';
import { ButtonStyle, TextInputStyle } from 'discord-api-types/v10';
import { describeProblem, parsePaste } from '../../engines/paste/index.ts';
import { Refusal } from '../../host/refusal.ts';
import { type ModalReply, showModal, showScreen } from '../../host/reply.ts';
import type { Click, Request } from '../../host/request.ts';
import type { ClickRoutes, Route } from '../../host/route.ts';
import { button, row } from '../../host/widgets/controls.ts';
import { asText } from '../../host/widgets/text.ts';
import type { Database } from '../../store/store.ts';
import { nameField, teamId, teamsId } from './controls.ts';
import { flawIn, type Roster, withNickname } from './roster.ts';
import { drawTeam } from './screens.ts';
import { addTeam, changeMembers, NameTaken, type Team, TEAM_GONE, teamById, tidyTeamName } from './storage.ts';

/** The most that a modal's field holds, and about three times the longest team. */
const LONGEST_PASTE = 4000;
const EXAMPLE = 'Starmie\n- Surf\n- Thunderbolt\n- Recover\n\nSnorlax\n- Body Slam\n- Rest';

interface Paste {
  name: string;
  text: string;
}

function askForPaste({ name, text }: Paste = { name: '', text: '' }): ModalReply {
  const input = new TextInputBuilder()
    .setCustomId('paste')
    .setStyle(TextInputStyle.Paragraph)
    .setMaxLength(LONGEST_PASTE)
    .setPlaceholder(EXAMPLE);
  if (text) input.setValue(text);
  const paste = new LabelBuilder()
    .setLabel('Paste')
    .setDescription("One to six Pokémon, as Showdown's Import/Export gives them.")
    .setTextInputComponent(input);
  return showModal(
    new ModalBuilder()
      .setCustomId(teamsId('import'))
      .setTitle('Import a team')
      .addLabelComponents(paste, nameField(name)),
  );
}

function read({ name, text }: Paste): { name: string; members: Roster } | Refusal {
  const parsed = parsePaste(text);
  if (!parsed.ok)
    return new Refusal(parsed.problems.map((problem) => `- ${asText(describeProblem(problem))}`).join('\n'));
  const members = parsed.team.map((member) => withNickname(member, member.nickname));
  const flaw = flawIn(members);
  return flaw ? new Refusal(flaw) : { name: name || (parsed.name ?? ''), members };
}

async function save(db: Database, userId: string, paste: Paste): Promise<Team | Refusal> {
  const wanted = read(paste);
  if (wanted instanceof Refusal) return wanted;
  const team = await addTeam(db, userId, wanted.name, wanted.members);
  // The same form sent twice finds its own team under the name, which is no conflict.
  return team instanceof NameTaken && isDeepStrictEqual(team.holder.members, wanted.members) ? team.holder : team;
}

/** Ties a Replace button to one paste: only a member's latest refused paste is stored. */
const digestOf = (text: string): string => createHash('sha256').update(text).digest('base64url').slice(0, 8);

function offerToEdit(refusal: Refusal, { text }: Paste): Refusal {
  const buttons = [button(teamsId('mend'), 'Edit the paste', { style: ButtonStyle.Primary, emoji: '✏️' })];
  if (refusal instanceof NameTaken) {
    buttons.push(
      button(teamId(refusal.holder, 'replace', digestOf(text)), 'Replace it', { style: ButtonStyle.Danger }),
    );
  }
  return new Refusal(`**That team was not saved.**\n${refusal.reason}`, [row(...buttons)]);
}

export const importCommand: Route<Request> = { answers: 'modal', run: () => askForPaste() };

const submit: Route<Click> = {
  answers: 'private',
  async run({ member: { id: userId }, fields, message }, { db }) {
    const paste = { name: tidyTeamName(fields.name ?? ''), text: (fields.paste ?? '').replace(/\p{Cs}/gu, '') };
    const team = await save(db, userId, paste);
    if (team instanceof Refusal) {
      await db.refusedPaste.upsert({ where: { userId }, create: { userId, ...paste }, update: paste });
      return offerToEdit(team, paste);
    }
    await db.refusedPaste.deleteMany({ where: { userId } });
    return showScreen(message ? 'update' : 'private', drawTeam(team, '✅ Saved.'));
  },
};

const editPaste: Route<Click> = {
  answers: 'modal',
  run: async ({ member }, { db }) =>
    askForPaste((await db.refusedPaste.findUnique({ where: { userId: member.id } })) ?? undefined),
};

const replace: Route<Click> = {
  answers: 'update',
  async run({ member: { id: userId }, subject, argument }, { db }) {
    const paste = await db.refusedPaste.findUnique({ where: { userId } });
    const wanted = paste && digestOf(paste.text) === argument ? read(paste) : undefined;
    if (!wanted || wanted instanceof Refusal) {
      return new Refusal('That paste is no longer waiting. `/team list` shows your teams as they are now.');
    }
    const team = await teamById(db, userId, subject);
    if (!team || team.isDraft) return TEAM_GONE;
    if (!(await changeMembers(db, team, wanted.members))) {
      return new Refusal('That team changed just now. `/team list` shows your teams as they are.');
    }
    await db.refusedPaste.deleteMany({ where: { userId } });
    const replaced = { ...team, members: wanted.members, revision: team.revision + 1 };
    return showScreen('update', drawTeam(replaced, '✅ Replaced.'));
  },
};

export const importRoutes: ClickRoutes = {
  paste: importCommand,
  import: submit,
  mend: editPaste,
  replace,
};
