import { startBattle, type Lineup } from '../../../engines/plants/battle/battle.ts';
import type { Route } from '../../../host/feature.ts';
import type { Host } from '../../../host/host.ts';
import { isMatchOf, memberSeat, type Match } from '../../../host/match/match.ts';
import { KeyTaken } from '../../../host/match/matches.ts';
import { Refusal, showMatch } from '../../../host/reply.ts';
import type { Click } from '../../../host/request.ts';
import { teamOf } from '../garden/garden.ts';
import { changeGarden, OutOfDate, visitGarden } from '../garden/save.ts';
import { causeOf, show, visitOf, type Draw, type Visit } from '../routes.ts';
import { fightGame } from './game.ts';
import { unreadablePage } from './side-pages.ts';
import { newFight, type Venue } from './state.ts';

/** A fight that is about to start, but for the team. */
export interface Plan extends Omit<Lineup, 'team'> {
  venue: Venue;
}

const liveKeyOf = (userId: string): string => `plants:${userId}`;

export function liveFight(host: Host, userId: string): Promise<Match | undefined> {
  return host.matches.findLive(liveKeyOf(userId));
}

/** A player has one fight at a time, and every way to another leads back to it. */
export function unlessFighting(draw: Draw): Draw {
  return async (visit) => {
    const live = await liveFight(visit.host, visit.garden.userId);
    if (!live) return draw(visit);
    return isMatchOf(fightGame, live) ? live : unreadablePage(live);
  };
}

/** The Fight button. The garden's prompt vouches that the team and the enemies are the ones that were shown. */
export function starting(plan: (visit: Visit) => Plan | Refusal, redraw: Draw): Route<Click> {
  return {
    answers: 'update',
    async run(click, host) {
      const { id: userId, displayName } = click.member;
      const garden = await visitGarden(host, userId);
      if (garden.prompt !== click.prompt) return show('update', redraw, click, host, new OutOfDate().reason);
      const planned = plan(visitOf(garden, click, host));
      if (planned instanceof Refusal) return planned;

      const { venue, enemies } = planned;
      const opening = startBattle({ ...planned, team: teamOf(garden) }, host.newRng());
      const match = await host.matches.create({
        game: fightGame,
        state: newFight(venue, opening),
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
      const wasOvertaken = match instanceof OutOfDate || match instanceof KeyTaken;
      return wasOvertaken ? show('update', redraw, click, host) : showMatch('update', match);
    },
  };
}
