import { EmbedBuilder } from '@discordjs/builders';
import { ButtonStyle } from 'discord-api-types/v10';
import { customIds } from '../../host/custom-id.ts';
import type { Route } from '../../host/feature.ts';
import type { Host } from '../../host/host.ts';
import { Refusal, showScreen } from '../../host/reply.ts';
import type { Click, CommandRequest } from '../../host/request.ts';
import { button, row } from '../../host/widgets/controls.ts';
import { eraseMember } from './erasure.ts';

const profileId = customIds('profile');
const DANGER = 0xda373c;

const WARNING = [
  "This removes your ratings, records, teams, Bill's PC and Plants, **on every server**. It can't be undone.",
  '',
  '- Your live games and challenges end. A battle under way counts as a win for your opponent.',
  '- Opponents keep their results and replays, without your name.',
  "- Messages already in Discord stay, and so do the host's backups until they are replaced.",
  '',
  'To keep a copy, use `/profile export` first.',
].join('\n');

const FAREWELL = 'Your data is deleted. If you play again, you start afresh.';

export const askToDelete: Route<CommandRequest> = {
  answers: 'private',
  run: ({ member }) =>
    showScreen('private', {
      embeds: [new EmbedBuilder().setColor(DANGER).setTitle('Delete all your data?').setDescription(WARNING)],
      rows: [
        row(
          button(profileId('keep'), 'Keep my data'),
          button(profileId('delete', { subject: member.id }), 'Delete everything', { style: ButtonStyle.Danger }),
        ),
      ],
    }),
};

export const keep: Route<Click> = {
  answers: 'update',
  run: () => showScreen('update', { content: 'Nothing was deleted.' }),
};

export const confirmDelete: Route<Click> = {
  answers: 'update',
  alone: true,
  async run({ member, subject }, host) {
    if (subject !== member.id) return new Refusal("That button isn't yours. `/profile delete` deletes your own data.");
    const boards = await eraseMember(host, member.id);
    return showScreen('update', { content: FAREWELL }, () => redraw(host, boards));
  },
};

async function redraw({ matches, boards }: Host, ids: string[]): Promise<void> {
  for (const id of ids) {
    const match = await matches.load(id);
    if (match) await boards.refresh(match);
  }
}
