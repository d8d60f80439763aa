import { LabelBuilder, ModalBuilder, TextInputBuilder } from '@discordjs/builders';
import { TextInputStyle } from 'discord-api-types/v10';
import type { Route } from '../../host/feature.ts';
import { Refusal, showMatch, showModal } from '../../host/reply.ts';
import type { Click } from '../../host/request.ts';
import { matchId } from './controls.ts';
import { seated } from './seated.ts';
import { DEFAULT_RIVAL, LONGEST_NAME, rememberNames, seatsFor } from './trainers.ts';

function nameField(id: string, label: string, hint: string, current: string | null | undefined): LabelBuilder {
  const input = new TextInputBuilder()
    .setCustomId(id)
    .setStyle(TextInputStyle.Short)
    .setRequired(false)
    .setMaxLength(LONGEST_NAME);
  if (current) input.setValue(current);
  return new LabelBuilder().setLabel(label).setDescription(hint).setTextInputComponent(input);
}

export const askNames: Route<Click> = {
  answers: 'modal',
  async run(click, host) {
    const player = seated(await host.matches.load(click.subject), click);
    if (player instanceof Refusal) return player;

    const chosen = await host.db.trainer.findUnique({ where: { userId: click.member.id } });
    const modal = new ModalBuilder()
      .setCustomId(matchId(player.match, 'rename'))
      .setTitle('Names')
      .addLabelComponents(nameField('name', 'Your name', 'Leave it empty to go by your display name.', chosen?.name));
    if (player.match.seats.some(({ isComputer }) => isComputer)) {
      modal.addLabelComponents(
        nameField('rival', "Your rival's name", `Leave it empty for ${DEFAULT_RIVAL}.`, chosen?.rivalName),
      );
    }
    return showModal(modal);
  },
};

/** Takes no notice of the prompt, as the opponent may have picked while the member was typing. */
export const rename: Route<Click> = {
  answers: 'update',
  async run(click, host) {
    await rememberNames(host.db, click.member.id, { name: click.fields.name, rivalName: click.fields.rival });
    const { own, rival } = await seatsFor(host.db, click.member);
    const renamed = await host.matches.change(click.subject, (match) => {
      const player = seated(match, click);
      if (player instanceof Refusal) return player;
      match.seats = match.seats
        .map((seat) => (seat.isComputer ? rival : seat))
        .with(player.seat, { ...own, team: match.seats[player.seat]?.team });
      return { samePrompt: true };
    });
    return showMatch('update', renamed);
  },
};
