import { dayAt } from '../../../host/calendar.ts';
import { commandRoute } from '../../../host/command.ts';
import type { Feature } from '../../../host/feature.ts';
import { scoreFrom } from '../../../host/scores.ts';
import { PUZZLE_ANSWERED } from '../../../libraries/milestones/index.ts';
import { msg, t } from '../../../text/messages.ts';
import { page, routes } from './routes.ts';
import { isDailyOpen, puzzleId, solver } from './state.ts';

const NAME = 'puzzle';

export const puzzle: Feature = {
  name: NAME,
  commands: [
    {
      name: NAME,
      ...commandRoute({
        description: msg('Find the best choice in a Gen 1 position: today’s puzzle, and then more'),
        answers: 'private',
        run: (request, host) => solver.show('private', page, request, host),
      }),
    },
  ],
  switches: [{ id: NAME, label: msg('Puzzles') }],
  routes,
  help: [
    {
      id: 'learning',
      title: msg('🧩 Puzzles and reviews'),
      summary: msg('`/puzzle` and `/battle review`: get better at Gen 1.'),
      body: () =>
        [
          t(
            '`/puzzle` shows a position with both teams open. One choice wins far more often than any other. The first puzzle of the day is the same for everyone, and the rest follow your puzzle rating.',
          ),
          '',
          t(
            '**Review**, under a finished Gen 1 battle, shows the chance to win turn by turn, and the turns that mattered. You can try again from any of them.',
          ),
          '',
          t('`/battle review` opens your latest battle, or a Pokémon Showdown replay that you attach as `file`.'),
        ].join('\n'),
    },
  ],
  leaderboards: [{ id: NAME, title: msg('🧩 Puzzle rating'), describe: (rating) => String(rating) }],
  milestoneReaders: [scoreFrom(PUZZLE_ANSWERED, NAME, ({ rating }) => rating)],

  async today(db, userId, _guildId, settings, now) {
    const state = await solver.read(db, userId);
    const isDone = !isDailyOpen(state, dayAt(settings, now));
    const answered = state.daily?.isRight ? t('🧩 Puzzle: solved') : t('🧩 Puzzle: missed');
    return {
      line: isDone ? answered : t('🧩 Puzzle: not tried yet'),
      isDone,
      button: { label: t('Puzzle'), customId: puzzleId('open') },
    };
  },

  async profile(db, userId) {
    const { rating, solved, seen } = await solver.read(db, userId);
    if (seen.length === 0) return undefined;
    const line = t('Rating **{rating}** · Solved {solved} of {answered}', {
      rating: String(rating),
      solved,
      answered: seen.length,
    });
    return { title: t('🧩 Puzzles'), lines: [line] };
  },
};
