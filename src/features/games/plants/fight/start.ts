import { startBattle, type Lineup } from '../../../../engines/plants/battle/battle.ts';
import type { Host } from '../../../../host/host.ts';
import { isMatchOf, memberSeat, type Match } from '../../../../host/match/match.ts';
import { KeyTaken } from '../../../../host/match/matches.ts';
import { Refusal } from '../../../../host/refusal.ts';
import { showMatch } from '../../../../host/reply.ts';
import type { Click } from '../../../../host/request.ts';
import type { Route } from '../../../../host/route.ts';
import { openWhileUnderWay } from '../../../../host/under-way.ts';
import { teamOf } from '../garden/garden.ts';
import { changeGarden, loadOrCreateGarden, OutOfDate } from '../garden/storage.ts';
import { causeOf, show, showAgain, pageContext, type DrawPage, type PageContext } from '../routes.ts';
import { fightGame } from './game.ts';
import { unreadablePage } from './side-pages.ts';
import { newFight, type Venue } from './state.ts';

/** All that a new fight needs, except the player's team. */
export interface FightPlan extends Omit<Lineup, 'team'> {
  venue: Venue;
}

const liveKeyOf = (userId: string): string => `plants:${userId}`;

export function liveFight(host: Host, userId: string): Promise<Match | undefined> {
  return host.matches.findLive(liveKeyOf(userId));
}

/** A player has one fight at a time, so a live one is shown in place of the page. */
export function unlessFighting(draw: DrawPage): DrawPage {
  return async (context) => {
    const live = await liveFight(context.host, context.garden.userId);
    if (!live) return draw(context);
    return isMatchOf(fightGame, live) ? live : unreadablePage(live);
  };
}

export const PLANTS_SWITCH = { id: 'plants', label: 'Plants' };

export const openWhileFighting = openWhileUnderWay(PLANTS_SWITCH, (host, { member }) => liveFight(host, member.id));

/** The Fight button. An unchanged prompt means that the team and the enemies are still the ones shown. */
export function startFightRoute(plan: (context: PageContext) => FightPlan | Refusal, redraw: DrawPage): Route<Click> {
  return {
    answers: 'update',
    spends: true,
    async run(click, host) {
      const { id: userId, displayName } = click.member;
      const garden = await loadOrCreateGarden(host, userId);
      if (garden.prompt !== click.prompt) return showAgain(redraw, click, host);
      const planned = plan(pageContext(garden, click, host));
      if (planned instanceof Refusal) return planned;

      const { venue, enemies } = planned;
      const opening = startBattle({ ...planned, team: teamOf(garden) }, host.newRng());
      const match = await host.matches.create({
        game: fightGame,
        state: newFight(venue, opening, garden.strategy),
        events: opening.events,
        liveKey: liveKeyOf(userId),
        place: click,
        seats: [memberSeat(userId, displayName)],
        write: (tx) =>
          changeGarden(tx, { userId, prompt: click.prompt }, causeOf(click, host), (changing) => {
            changing.fought = [...new Set([...changing.fought, ...enemies.map(({ species }) => species)])];
            if (venue.kind === 'battle') changing.difficulty = venue.difficulty;
          }),
      });
      const lostRace = match instanceof OutOfDate || match instanceof KeyTaken;
      return lostRace ? show('update', redraw, click, host) : showMatch('update', match);
    },
  };
}
