import { shownMember } from '../../../host/hidden-names.ts';
import type { Host } from '../../../host/host.ts';
import { loadPlayer } from '../../../host/play.ts';
import { Refusal } from '../../../host/refusal.ts';
import { showScreen } from '../../../host/reply.ts';
import type { Click } from '../../../host/request.ts';
import type { Route } from '../../../host/route.ts';
import { claimShare } from '../../../host/shares.ts';
import { button, row } from '../../../host/widgets/controls.ts';
import { journeyId, PRIMARY } from './controls.ts';
import { journeyGame } from './fight/game.ts';
import { triumphOf } from './fight/result.ts';
import { opponentName } from './fight/state.ts';
import { evolutionMoment, type Moment } from './pages/moments.ts';
import { toScreen } from './pages/page.ts';
import { loadJourney } from './storage.ts';
import { NOT_ON_OFFER } from './wording.ts';

const SECONDS_BETWEEN_SHARES = 30;

/** It is read from the records, so a button can't claim what never happened. */
async function sharedMoment(click: Click, host: Host): Promise<(Moment & { caption: string }) | Refusal> {
  if (click.subject) {
    const player = await loadPlayer(host, journeyGame, click);
    if (player instanceof Refusal) return player;
    const { state } = player.match;
    const triumph = triumphOf(state);
    return triumph ? { ...triumph, caption: `beat ${opponentName(state)}.` } : new Refusal(NOT_ON_OFFER);
  }
  const journey = await loadJourney(host.db, click.member.id);
  const [news] = journey?.prompt === click.prompt ? journey.receipt.news : [];
  if (news?.type === 'evolved') return { ...evolutionMoment(news), caption: 'raised it.' };
  return new Refusal('Your journey has moved on since then. `/profile show` shares your party as it is now.');
}

export const share: Route<Click> = {
  answers: 'public',
  async run(click, host) {
    const moment = await sharedMoment(click, host);
    if (moment instanceof Refusal) return moment;
    const userId = click.member.id;
    if (!(await claimShare(host, { userId, feature: 'journey', cooldownMs: SECONDS_BETWEEN_SHARES * 1000 }))) {
      return new Refusal(`You have just shared something. The next can go in ${SECONDS_BETWEEN_SHARES} seconds.`);
    }
    const who = shownMember(click.member, await host.servers.settings(click.guildId));
    const lines = [`${who} ${moment.caption}`, ...moment.lines];
    return showScreen(
      'public',
      toScreen({
        ...moment,
        lines,
        rows: [row(button(journeyId('start'), 'Your own journey', { ...PRIMARY, emoji: '🧭' }))],
      }),
    );
  },
};
