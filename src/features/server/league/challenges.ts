// The two ways to fight for a badge: a try against the team that the leader left, and a live battle with the leader.
import { CHAMPION, computersTeam, defenceLevel, GYM_COUNT, LEAGUE_FORMAT } from '../../../engines/league/index.ts';
import { dayAt, endOf, readCalendar } from '../../../host/calendar.ts';
import type { Host } from '../../../host/host.ts';
import { computerSeat, memberSeat, newMatchId } from '../../../host/match/match.ts';
import { KeyTaken } from '../../../host/match/matches.ts';
import { lockForSeating } from '../../../host/match/rows.ts';
import { Refusal } from '../../../host/refusal.ts';
import { showMatch } from '../../../host/reply.ts';
import type { ServerClick, ServerRequest } from '../../../host/request.ts';
import { type Route, screenRoute } from '../../../host/route.ts';
import { menuIfAny, row } from '../../../host/widgets/controls.ts';
import { countdown } from '../../../host/widgets/text.ts';
import { type Gen1Event, openFight } from '../../../libraries/gen1-fight/index.ts';
import { typeName } from '../../../libraries/pokemon/index.ts';
import type { Transaction } from '../../../store/store.ts';
import { t } from '../../../text/messages.ts';
import { type BattleTerms, type BroughtTeam, openHere, seatsFor } from '../../games/battle/index.ts';
import { houseRulesLine, NO_OWN_TEAM } from '../../member/teams/index.ts';
import { gymGame, liveTry, tryKey } from './fight.ts';
import { badgesOf, type Gym, gymLedBy, gymNamed, leadersRules, loadGym, loadGyms, lockGyms } from './gyms.ts';
import { canTake } from './results.ts';
import { chosenTeam, teamOptions } from './teams.ts';
import { gymButton, gymText, leagueId } from './wording.ts';

export const TRIES_A_DAY = 3;

export interface Tries {
  day: number;
  left: number;
  renewedAt: Date;
}

export async function triesAt(db: Transaction, gym: Gym, userId: string, now: number): Promise<Tries> {
  const calendar = await readCalendar(db, gym.guildId);
  const day = dayAt(calendar, now);
  const used = await db.gymBattle.count({ where: { userId, guildId: gym.guildId, day, gym: gym.number } });
  return { day, left: Math.max(0, TRIES_A_DAY - used), renewedAt: endOf(calendar, day) };
}

export function noTriesLine({ renewedAt }: Tries): string {
  return t("You have had today's tries here. More come {when}.", { when: countdown(renewedAt) });
}

/** Why the member can't fight here at all, if they can't. */
export function barredLine(gym: Gym, userId: string, badges: number[]): string | undefined {
  if (gym.number !== CHAMPION) return undefined;
  if (gym.userId === userId) return t('This seat is yours.');
  return badges.length < GYM_COUNT
    ? t('🔒 The Champion takes on those with all {all} badges, and you have {count}.', {
        all: GYM_COUNT,
        count: badges.length,
      })
    : undefined;
}

/** What a win would do to the gym, for this member. It is empty if it would do nothing. */
export function takeoverLine(gyms: Gym[], gym: Gym, userId: string): string {
  if (!canTake(gyms, gym, userId)) return '';
  if (!gym.type) return t('👑 A win makes you the Champion.');
  const [own, type] = [gymLedBy(gyms, userId), typeName(gym.type)];
  return own
    ? t('Win with only the {type} type, and you leave **{gym}** to lead this gym.', { type, gym: gymText(own) })
    : t('Win with only the {type} type, and you become its leader.', { type });
}

/** The gym and the team that a menu of teams names. */
async function readChoice({ db }: Host, click: ServerClick): Promise<{ gym: Gym; team: BroughtTeam } | Refusal> {
  const { guildId, member } = click;
  const gym = await loadGym(db, gymNamed(guildId, click.subject));
  const barred = barredLine(gym, member.id, await badgesOf(db, guildId, member.id));
  if (barred) return new Refusal(barred);
  const team = await chosenTeam(db, gym, member.id, gym.rules, click.values[0]);
  return team instanceof Refusal ? team : { gym, team };
}

/** Its argument is the route that the chosen team goes to. */
export const askForTeam = screenRoute('update', async ({ guildId, member, subject, argument }: ServerClick, host) => {
  const gyms = await loadGyms(host.db, guildId);
  const gym = gyms[gymNamed(guildId, subject).number] as Gym;
  const options = await teamOptions(host, gym, member.id, gym.rules);
  if (options.length === 0) return NO_OWN_TEAM;
  const isLive = argument === 'live';
  const lines = [
    t('Which team will you bring to **{gym}**?', { gym: gymText(gym) }),
    houseRulesLine(gym.rules),
    takeoverLine(gyms, gym, member.id),
    isLive && t('The challenge is posted in this channel, and costs no try.'),
  ];
  return {
    content: lines.filter(Boolean).join('\n'),
    rows: [
      ...menuIfAny(leagueId(isLive ? 'live' : 'start', { subject: String(gym.number) }), t('Choose a team'), options),
      row(gymButton('gym', gym.number, t('‹ Back'))),
    ],
  };
});

/** Spends a try, unless the gym has changed hands since it was read. */
async function spendTry(
  tx: Transaction,
  host: Host,
  request: ServerRequest,
  gym: Gym,
  matchId: string,
): Promise<Refusal | void> {
  const { guildId, number, userId: leaderUserId } = gym;
  const userId = request.member.id;
  // This keeps the leader's data from being erased while their id is being saved.
  if (leaderUserId) await lockForSeating(tx, [memberSeat(leaderUserId, '')]);
  if ((await lockGyms(tx, guildId))[number]?.userId !== leaderUserId)
    return new Refusal(t('This gym has just changed hands. Pick your team again to fight its new leader.'));
  const tries = await triesAt(tx, gym, userId, host.now());
  if (tries.left === 0) return new Refusal(noTriesLine(tries));
  await tx.gymBattle.create({ data: { matchId, guildId, gym: number, userId, leaderUserId, day: tries.day } });
}

export const startTry: Route<ServerClick> = {
  answers: 'update',
  spends: true,
  async run(click, host) {
    const underWay = await liveTry(host, click);
    if (underWay) return showMatch('update', underWay);
    const choice = await readChoice(host, click);
    if (choice instanceof Refusal) return choice;

    const { gym, team } = choice;
    const { number, name, type } = gym;
    const defenders = gym.team ?? computersTeam(number, leadersRules(gym));
    const difficulty = defenceLevel(number);
    const fight = openFight([team.members, defenders], difficulty, host.newRng);
    const state = { ...fight, format: LEAGUE_FORMAT, gym: { number, name, type } };
    if (gymGame.ending(state)) return new Refusal(t('Neither team could ever hurt the other. Bring a different one.'));
    const sizes = { size: team.members.length, rivalSize: defenders.length };
    const events: Gen1Event[] = [{ type: 'start', ...sizes, origins: ['saved', 'saved'], difficulty }, ...fight.recent];
    // The leader is not named in the seat, which could not be erased with them.
    const rival = computerSeat(number === CHAMPION ? t('of a server|Champion') : t('of a gym|Leader'));
    const id = newMatchId();
    const opened = await host.matches.create({
      id,
      game: gymGame,
      state,
      events,
      seats: [{ ...(await seatsFor(host.db, click.member)).own, team }, rival],
      place: click,
      liveKey: tryKey(click),
      write: (tx) => spendTry(tx, host, click, gym, id),
    });
    return showMatch('update', (opened instanceof KeyTaken && (await liveTry(host, click))) || opened);
  },
};

export const askLive: Route<ServerClick> = {
  answers: 'public',
  async run(click, host) {
    const choice = await readChoice(host, click);
    if (choice instanceof Refusal) return choice;
    const { gym, team } = choice;
    const { userId } = gym;
    if (!userId || userId === click.member.id)
      return new Refusal(t('No other member leads this gym now. **Challenge** fights its team at any hour.'));

    const displayName = (await host.names.inBothForms(gym.guildId, [userId])).plain(userId);
    const leader = (await seatsFor(host.db, { id: userId, displayName, isBot: false })).own;
    const members = gym.team ?? computersTeam(gym.number, leadersRules(gym));
    const terms: BattleTerms = {
      mode: 'gen1',
      against: 'member',
      format: LEAGUE_FORMAT,
      rules: gym.rules,
      stakes: { kind: 'gym', subject: String(gym.number) },
    };
    const opponent = { ...leader, team: { id: 'gym', members } satisfies BroughtTeam };
    return showMatch('public', await openHere(host, click, terms, { opponent, team }));
  },
};
