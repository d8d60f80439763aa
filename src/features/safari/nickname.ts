import { speciesName } from '../../engines/safari/wild.ts';
import { loadPlayer } from '../../host/play.ts';
import { Refusal } from '../../host/refusal.ts';
import { showMatch, showModal, showScreen } from '../../host/reply.ts';
import type { ClickRoutes } from '../../host/route.ts';
import { tidyName } from '../../host/widgets/text.ts';
import { nameModal, safariId } from './controls.ts';
import { pcId, readBookmark } from './pc/bookmark.ts';
import { drawCatch } from './pc/screens.ts';
import { findCatch, NOT_IN_PC } from './pc/storage.ts';
import { safariGame } from './visit/game.ts';
import { visitIdOf } from './visit/state.ts';

/** In code points, as Discord's input and the database both count. */
const LONGEST_NICKNAME = 10;

/** A click from the PC carries a bookmark, and returns to the PC. One without returns to the visit. */
export const nicknameRoutes: ClickRoutes = {
  'ask-nickname': {
    answers: 'modal',
    async run({ member, subject, argument }, { db }) {
      const caught = await findCatch(db, member.id, subject);
      if (!caught) return new Refusal(NOT_IN_PC);
      const id = argument ? pcId('nickname', readBookmark(argument), subject) : safariId('nickname', { subject });
      return showModal(
        nameModal(id, {
          title: `Name your ${speciesName(caught)}`,
          label: 'Nickname',
          hint: `Up to ${LONGEST_NICKNAME} characters. Leave it empty for none.`,
          longest: LONGEST_NICKNAME,
          required: false,
          current: caught.nickname,
        }),
      );
    },
  },
  nickname: {
    answers: 'update',
    async run(click, host) {
      const { member, subject, argument, fields } = click;
      const nickname = tidyName(fields.name ?? '') || null;
      if (nickname && Array.from(nickname).length > LONGEST_NICKNAME) {
        return new Refusal(`A nickname can have at most ${LONGEST_NICKNAME} characters. Try a shorter one.`);
      }
      await host.db.safariCatch.updateMany({ where: { id: subject, userId: member.id }, data: { nickname } });
      const caught = await findCatch(host.db, member.id, subject);
      if (!caught) return new Refusal(NOT_IN_PC);

      const visit = argument
        ? undefined
        : await loadPlayer(host, safariGame, { ...click, subject: visitIdOf(subject) });
      if (visit && !(visit instanceof Refusal)) return showMatch('update', visit.match);
      return showScreen('update', drawCatch(caught, readBookmark(argument), host));
    },
  },
};
