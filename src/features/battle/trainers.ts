import { computerSeat, memberSeat, type Seat } from '../../host/match/match.ts';
import { Refusal } from '../../host/refusal.ts';
import { showMatch, showModal } from '../../host/reply.ts';
import type { Click, Member } from '../../host/request.ts';
import type { Route } from '../../host/route.ts';
import { modal, textField } from '../../host/widgets/modal.ts';
import { clip, tidyName } from '../../host/widgets/text.ts';
import type { Transaction } from '../../store/store.ts';
import { matchId } from './controls.ts';
import { livePlayer } from './live-battle.ts';

export const LONGEST_NAME = 32;
const DEFAULT_RIVAL = 'Gary';

/** Typed names. One that is left out stays as it was; an empty one goes back to its default. */
export interface TypedNames {
  name?: string;
  rivalName?: string;
}

export async function rememberNames(db: Transaction, userId: string, { name, rivalName }: TypedNames): Promise<void> {
  if (name === undefined && rivalName === undefined) return;
  const tidy = (typed?: string): string | null | undefined => (typed === undefined ? undefined : fit(typed) || null);
  const names = { name: tidy(name), rivalName: tidy(rivalName) };
  await db.trainer.upsert({ where: { userId }, create: { userId, ...names }, update: names });
}

/** The member's seat and their computer rival's, under the names that they last chose. */
export async function seatsFor(db: Transaction, member: Member): Promise<{ own: Seat; rival: Seat }> {
  const chosen = await db.trainer.findUnique({ where: { userId: member.id } });
  return {
    own: memberSeat(member.id, chosen?.name ?? (fit(member.displayName) || 'Trainer')),
    rival: computerSeat(chosen?.rivalName ?? DEFAULT_RIVAL),
  };
}

function fit(typed: string): string {
  return clip(tidyName(typed), LONGEST_NAME);
}

export const askNames: Route<Click> = {
  answers: 'modal',
  async run(click, host) {
    const player = livePlayer(await host.matches.load(click.subject), click);
    if (player instanceof Refusal) return player;

    const chosen = await host.db.trainer.findUnique({ where: { userId: click.member.id } });
    const own = { longest: LONGEST_NAME, hint: 'Leave it empty to go by your display name.', value: chosen?.name };
    const rival = { longest: LONGEST_NAME, hint: `Leave it empty for ${DEFAULT_RIVAL}.`, value: chosen?.rivalName };
    const fields = [textField('name', 'Your name', own)];
    if (player.match.seats.some(({ isComputer }) => isComputer))
      fields.push(textField('rival', "Your rival's name", rival));
    return showModal(modal(matchId(player.match, 'rename'), 'Names', ...fields));
  },
};

/** Ignores the prompt, as the opponent may have picked while the member was typing. */
export const rename: Route<Click> = {
  answers: 'update',
  async run(click, host) {
    await rememberNames(host.db, click.member.id, { name: click.fields.name, rivalName: click.fields.rival });
    const { own, rival } = await seatsFor(host.db, click.member);
    const renamed = await host.matches.change(click.subject, (match) => {
      const player = livePlayer(match, click);
      if (player instanceof Refusal) return player;
      match.seats = match.seats
        .map((seat) => (seat.isComputer ? rival : seat))
        .with(player.seat, { ...own, team: match.seats[player.seat]?.team });
      return { samePrompt: true };
    });
    return showMatch('update', renamed);
  },
};
