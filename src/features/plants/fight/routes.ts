import type { BattleEvent } from '../../../engines/plants/battle/events.ts';
import { canUse } from '../../../engines/plants/battle/field.ts';
import { fighterAt } from '../../../engines/plants/battle/fighter.ts';
import type { Route } from '../../../host/feature.ts';
import type { Host } from '../../../host/host.ts';
import { isMatchOf, seatOf, type Match } from '../../../host/match/match.ts';
import { act, notYourMatch, takeAction } from '../../../host/match/play.ts';
import { Refusal, showMatch, showScreen } from '../../../host/reply.ts';
import type { Click } from '../../../host/request.ts';
import { menuPage } from '../menu.ts';
import { toScreen, type Page } from '../page.ts';
import { NOT_ON_OFFER, show } from '../routes.ts';
import { targetPage } from './board.ts';
import { fightGame } from './game.ts';
import { giveUpPage, inspectPage, logPage } from './side-pages.ts';
import { liveFight } from './start.ts';
import type { Fight } from './state.ts';

const UNREADABLE = "That fight can't be shown. `/plants battle` has the way on.";

/** The fight that a click names, if it is the member's own. */
export async function ownFight(click: Click, host: Host): Promise<Match<Fight> | Refusal> {
  const match = await host.matches.load(click.subject);
  if (!match || !isMatchOf(fightGame, match)) return new Refusal(UNREADABLE);
  return seatOf(match, click.member.id) === undefined ? notYourMatch(match) : match;
}

/** A click that draws a page about a fight. If `draw` returns false, it shows the fight's own screen. */
function fightViewRoute(
  draw: (match: Match<Fight>, click: Click, host: Host) => Page | false | Promise<Page>,
): Route<Click> {
  return {
    answers: 'update',
    async run(click, host) {
      const match = await ownFight(click, host);
      if (match instanceof Refusal) return match;
      const page = await draw(match, click, host);
      return page ? showScreen('update', toScreen(page)) : showMatch('update', match);
    },
  };
}

function isCurrent(match: Match<Fight>, click: Click): boolean {
  return !match.ending && !match.state.battle.outcome && match.prompt === click.prompt;
}

function aim(match: Match<Fight>, click: Click): Page | false {
  const { fighters, active } = match.state.battle;
  const skill = Number(click.argument);
  return isCurrent(match, click) && canUse(fighterAt(fighters, active), skill) && targetPage(match, skill);
}

async function log(match: Match<Fight>, click: Click, { db }: Host): Promise<Page> {
  const entries = await db.matchLog.findMany({ where: { matchId: match.id }, orderBy: { revision: 'asc' } });
  return logPage(
    match,
    entries.flatMap(({ events }) => events as BattleEvent[]),
    click.argument,
  );
}

export const fightRoutes: Record<string, Route<Click>> = {
  play: {
    answers: 'update',
    run: (click, host) =>
      act(host, click, (match, seat) =>
        isMatchOf(fightGame, match) ? takeAction(host, match, seat, click.argument) : new Refusal(UNREADABLE),
      ),
  },
  board: fightViewRoute(() => false),
  aim: fightViewRoute(aim),
  inspect: fightViewRoute((match) => !match.ending && inspectPage(match)),
  log: fightViewRoute(log),
  'give-up': fightViewRoute((match, click) => isCurrent(match, click) && giveUpPage(match)),
  discard: {
    answers: 'update',
    async run(click, host) {
      const live = await liveFight(host, click.member.id);
      if (live && isMatchOf(fightGame, live)) return new Refusal(NOT_ON_OFFER);
      if (live) await host.matches.end(live.id, () => ({ reason: 'cancelled', winner: null }));
      return show('update', menuPage, click, host);
    },
  },
};
