import { ButtonStyle } from 'discord-api-types/v10';
import { shownMember } from '../../../host/hidden-names.ts';
import type { Host } from '../../../host/host.ts';
import { GOLD } from '../../../host/pictures/colours.ts';
import { loadPlayer } from '../../../host/play.ts';
import { Refusal } from '../../../host/refusal.ts';
import { showScreen } from '../../../host/reply.ts';
import type { Click } from '../../../host/request.ts';
import type { Route } from '../../../host/route.ts';
import { claimShare } from '../../../host/shares.ts';
import { button, row } from '../../../host/widgets/controls.ts';
import { collectionContent } from './collection.ts';
import { plantsId } from './controls.ts';
import { fightGame } from './fight/game.ts';
import { venueName } from './fight/state.ts';
import { loadOrCreateGarden } from './garden/storage.ts';
import { type Page, toScreen } from './page.ts';
import { fightPicture } from './pictures.ts';
import { NOT_ON_OFFER } from './routes.ts';
import { pullsAt, pullsContent } from './seeds.ts';
import { plantLine } from './wording.ts';

const SECONDS_BETWEEN_SHARES = 30;

/** What a member shows the channel. It is read from the records, so a button can't claim what never happened. */
async function sharedPage(click: Click, host: Host): Promise<(Omit<Page, 'rows'> & { caption: string }) | Refusal> {
  const userId = click.member.id;
  if (click.argument === 'collection') {
    return { ...collectionContent(await loadOrCreateGarden(host, userId)), caption: 'shows off their collection.' };
  }
  if (click.argument === 'win') {
    const player = await loadPlayer(host, fightGame, click);
    if (player instanceof Refusal) return player;
    const { battle, venue } = player.match.state;
    if (battle.outcome !== 'won') return new Refusal(NOT_ON_OFFER);
    const team = battle.fighters.filter(({ side }) => side === 'player');
    return {
      title: `🏆 ${venueName(venue)}`,
      caption: 'won with this team.',
      colour: GOLD,
      body: [team.map(plantLine), ['**against**', ...battle.fighters.slice(team.length).map(plantLine)]],
      picture: fightPicture(venue, battle.fighters),
    };
  }
  const pulls = await pullsAt(host.db, userId, Number(click.argument.replace(/^pull-/, '')));
  return pulls.length > 0 ? { ...pullsContent(pulls), caption: 'pulled this.' } : new Refusal(NOT_ON_OFFER);
}

export const share: Route<Click> = {
  answers: 'public',
  async run(click, host) {
    const shared = await sharedPage(click, host);
    if (shared instanceof Refusal) return shared;
    if (
      !(await claimShare(host, {
        userId: click.member.id,
        feature: 'plants',
        cooldownMs: SECONDS_BETWEEN_SHARES * 1000,
      }))
    ) {
      return new Refusal(
        `You have just shared something. To spare the channel, wait ${SECONDS_BETWEEN_SHARES} seconds between shares.`,
      );
    }
    const who = shownMember(click.member, await host.servers.settings(click.guildId));
    const body = [`${who} ${shared.caption}`, ...shared.body];
    const rows = [row(button(plantsId('start'), 'Play Plants', { emoji: '🌻', style: ButtonStyle.Primary }))];
    return showScreen('public', toScreen({ ...shared, body, rows }));
  },
};
