import { bossOf, RAID_TEAM_SIZE } from '../../../engines/raid/index.ts';
import { dayAt } from '../../../host/calendar.ts';
import type { Host } from '../../../host/host.ts';
import { Refusal } from '../../../host/refusal.ts';
import { type Reply, showMatch, showScreen } from '../../../host/reply.ts';
import type { ServerClick, ServerPlace, ServerRequest } from '../../../host/request.ts';
import { type ClickRoutes, mapRoutes } from '../../../host/route.ts';
import type { Form } from '../../../host/screen.ts';
import { openWhileUnderWay } from '../../../host/under-way.ts';
import { t } from '../../../text/messages.ts';
import { TODAY_SWITCH } from '../../member/today/index.ts';
import { tryRoutes } from './game.ts';
import { changeFighter, openRaid, RAID_SWITCH, readFighter, readStandings } from './raids.ts';
import { drawCard, drawTeamPage, type Part, whyNoTry } from './screens.ts';
import { findCandidates, readChoices, readTeam } from './teams.ts';
import { liveTry, openTry } from './tries.ts';

export const openWhileFighting = openWhileUnderWay(RAID_SWITCH, liveTry);

type Page = (part: Part) => Promise<Reply>;

/** A try that is under way takes the place of any page. */
async function unlessFighting(host: Host, request: ServerRequest, form: Form, page: Page): Promise<Reply> {
  const live = await liveTry(host, request);
  if (live) return showMatch(form, live);
  const raid = await openRaid(host, request.guildId);
  const settings = await host.servers.settings(request.guildId);
  const fighter = await readFighter(host.db, raid, request.member.id);
  const offersToday = !settings.switchedOff.includes(TODAY_SWITCH.id);
  return page({ raid, fighter, calendar: settings, today: dayAt(settings, host.now()), offersToday });
}

async function cardOf({ db, names }: Host, part: Part, form: Form, notice?: string): Promise<Reply> {
  const { raid, fighter, calendar } = part;
  const standings = await readStandings(db, raid);
  const nameOf = await names.lookUp(
    raid.guildId,
    standings.leaders.map(({ userId }) => userId),
  );
  const team = await readTeam(db, bossOf(raid.species), fighter);
  return showScreen(form, { ...drawCard({ raid, calendar, standings, nameOf }, part, team), content: notice });
}

export function showCard(host: Host, request: ServerRequest, form: Form): Promise<Reply> {
  return unlessFighting(host, request, form, (part) => cardOf(host, part, form));
}

async function teamPageOf({ db }: Host, part: Part): Promise<Reply> {
  const { raid, fighter } = part;
  const boss = bossOf(raid.species);
  const team = await readTeam(db, boss, fighter);
  return showScreen('update', drawTeamPage(part, team, await readChoices(db, boss, fighter.userId, team)));
}

/** For a control that names its week. One from an earlier week only shows the new boss. */
function inItsWeek(host: Host, click: ServerClick, page: Page): Promise<Reply> {
  return unlessFighting(host, click, 'update', (part) =>
    click.argument === String(part.raid.week) ? page(part) : cardOf(host, part, 'update', t('A new boss has come.')),
  );
}

function start(click: ServerClick, host: Host): Promise<Reply> {
  return inItsWeek(host, click, async (part) =>
    whyNoTry(part) ? cardOf(host, part, 'update') : showMatch('update', await openTry(host, click, part)),
  );
}

function pick(click: ServerClick, host: Host): Promise<Reply> {
  return inItsWeek(host, click, async (part) => {
    const [{ raid }, userId, team] = [part, click.member.id, click.values.slice(0, RAID_TEAM_SIZE)];
    const found = await findCandidates(host.db, bossOf(raid.species), userId, team);
    if (found.length < team.length) return new Refusal(t("That Pokémon isn't in your PC any more."));
    return teamPageOf(host, { ...part, fighter: await changeFighter(host.db, raid, userId, { team }) });
  });
}

const cardRoutes: ClickRoutes<ServerPlace> = {
  open: { answers: 'private', run: (click, host) => showCard(host, click, 'private') },
  card: { answers: 'update', run: (click, host) => showCard(host, click, 'update') },
  team: {
    answers: 'update',
    run: (click, host) => unlessFighting(host, click, 'update', (part) => teamPageOf(host, part)),
  },
  pick: { answers: 'update', run: pick },
  start: { answers: 'update', spends: true, run: start },
};

export const routes: ClickRoutes<ServerPlace> = { ...mapRoutes(cardRoutes, openWhileFighting), ...tryRoutes };
