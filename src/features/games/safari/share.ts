import { withShownSeats } from '../../../host/hidden-names.ts';
import { loadPlayer } from '../../../host/play.ts';
import { Refusal } from '../../../host/refusal.ts';
import { showScreen } from '../../../host/reply.ts';
import type { Click } from '../../../host/request.ts';
import type { Route } from '../../../host/route.ts';
import { claimShare } from '../../../host/shares.ts';
import { button, row } from '../../../host/widgets/controls.ts';
import { safariId } from './controls.ts';
import { nicknamesIn, safariGame } from './visit/game.ts';
import { drawHaul } from './visit/screens.ts';

const REPEAT_AFTER_MS = 60_000;

export const shareVisit: Route<Click> = {
  answers: 'public',
  async run(click, host) {
    const player = await loadPlayer(host, safariGame, click);
    if (player instanceof Refusal) return player;
    const { match } = player;
    if (!match.ending) return new Refusal('A visit can be shared once it is over.');
    const share = { userId: click.member.id, feature: 'safari', subject: match.id, cooldownMs: REPEAT_AFTER_MS };
    if (!(await claimShare(host, share)))
      return new Refusal('You have just shared that. You can share it again in a minute.');
    const settings = await host.servers.settings(click.guildId);
    const nicknames = settings.hidesNames ? new Map<string, string>() : await nicknamesIn(host.db, match);
    return showScreen('public', {
      content: `<@${click.member.id}> is back from the Safari Zone.`,
      ...drawHaul(withShownSeats(match, settings), nicknames),
      rows: [row(button(safariId('gate'), 'Visit the Safari Zone', { emoji: '🌾' }))],
    });
  },
};
