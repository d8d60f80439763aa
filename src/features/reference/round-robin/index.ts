import type { Feature } from '../../../host/feature.ts';
import type { HelpPage } from '../../../host/manifest.ts';
import { publicRoutes } from '../../../host/route.ts';
import { msg, t } from '../../../text/messages.ts';
import { download, start, turnPage } from './routes.ts';

export * from './formats.ts';
export { oddsTask, rankingTask } from './tasks.ts';
export { latestFullRanking } from './rankings.ts';
export { describeFormat } from './wording.ts';

const help: HelpPage = {
  id: 'tournament',
  title: msg('📊 Tournament'),
  summary: msg('`/tournament`: all 151 meet each other, to find the strongest.'),
  body: () =>
    [
      t(
        'Every Pokémon fights every other, alone and at level 100, with its three strongest level-up attacks and one status move. A win scores 3 and a loss −1. Ties go by Pokédex number.',
      ),
      '',
      t('**Rules**'),
      t(
        '- `power`: each uses its strongest move, which never misses and has no drawback. The faster one starts, and a coin settles a tie. One battle a pairing.',
      ),
      t(
        '- `full`: real Generation 1 battles, where each picks the move with the best expected damage. 100 battles a pairing, so it takes a little while.',
      ),
      '',
      t('**Data**'),
      t('- `gen1`: stats, types and moves as in Red and Blue.'),
      t("- `modern`: today's values, for the `power` rules only."),
      '',
      t('Tournaments are played one at a time. **Download JSON** gives the whole ranking.'),
    ].join('\n'),
};

export const roundRobin: Feature = {
  name: 'tournament',
  commands: [{ name: 'tournament', ...start }],
  routes: { ...publicRoutes({ page: turnPage }), file: download },
  switches: [{ id: 'tournament', label: msg('Tournament') }],
  help: [help],
};
