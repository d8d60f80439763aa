// The day's card, its teams and its board. All three have the same last row, so a double tap hits the same button twice.
import { EmbedBuilder } from '@discordjs/builders';
import { statsOf, type Team } from '../../../engines/gen1/index.ts';
import { type Calendar, closingTime, endOf } from '../../../host/calendar.ts';
import type { NameOf } from '../../../host/member-names.ts';
import type { Row, Screen } from '../../../host/screen.ts';
import { STRIPE } from '../../../host/widgets/colours.ts';
import { button, row } from '../../../host/widgets/controls.ts';
import { pagingRows } from '../../../host/widgets/paging.ts';
import { placeMark } from '../../../host/widgets/places.ts';
import { countdown } from '../../../host/widgets/text.ts';
import { MEMBER, RIVAL } from '../../../libraries/gen1-fight/index.ts';
import { moveList, speciesEmoji, speciesList, speciesName } from '../../../libraries/pokemon/index.ts';
import { t } from '../../../text/messages.ts';
import type { DailyBattle, Deal } from './battles.ts';
import { faceOffPicture } from './picture.ts';
import type { Board, FinishedTry, Standing } from './results.ts';
import type { DailyState } from './state.ts';
import {
  dailyId,
  nextBattle,
  points,
  PRIMARY,
  shareButton,
  squares,
  streakLine,
  summaryOf,
  titleOf,
} from './wording.ts';

/** Today's battle, and where one member stands in it. */
export interface Today {
  battle: DailyBattle;
  calendar: Calendar;
  /** Their scored try, once it is over. */
  own?: Standing;
  /** The battle that they have under way. It is today's or yesterday's scored try, or today's practice. */
  live?: Pick<DailyState, 'day' | 'isPractice'>;
}

export interface Card extends Today {
  streak: number;
  leaders: Board;
  yesterday: { winner?: FinishedTry; own?: Standing };
}

export const placeOf = ({ place, of }: Standing): string =>
  t('**#{place, number}** of {total, number}', { place, total: of });

function lastRow({ battle, own, live }: Today, shown?: 'board' | 'teams'): Row {
  const argument = String(battle.day);
  const main =
    own && live?.isPractice !== false
      ? button(dailyId('practice', { argument }), t('verb|Practice'))
      : button(dailyId('start', { argument }), live ? t('Resume') : t('verb|Fight'), PRIMARY);
  return row(
    main,
    button(dailyId('board'), t('button|Scores'), { disabled: shown === 'board' }),
    button(dailyId('teams'), t('Teams'), { disabled: shown === 'teams' }),
  );
}

function boardLines({ tries, page }: Board, nameOf: NameOf, viewerId?: string): string[] {
  return tries.map((each, index) => {
    const line = `${placeMark(page.offset + index + 1)} ${nameOf(each.userId)} · ${each.score}`;
    return `${each.userId === viewerId ? `**${line}**` : line} ${squares(each)}`.trim();
  });
}

function ownLines({ battle, calendar, own, live, streak }: Card): string[] {
  if (live && !live.isPractice) {
    const when = countdown(closingTime(calendar, live.day));
    return [
      live.day === battle.day
        ? t('⏳ Your try is under way, and closes {when}.', { when })
        : t('⏳ Your last try comes first. It is under way, and closes {when}.', { when }),
    ];
  }
  if (own) return [`${points(own)} · ${placeOf(own)}`, ...(streak > 0 ? [streakLine(streak)] : [])];
  return streak > 0
    ? [t('🔥 **{days, plural, one {#-day} other {#-day}} streak**: play to keep it', { days: streak })]
    : [t('Everyone here gets these teams, and **one scored try**. Win with as much HP left as you can.')];
}

function yesterdayLines({ winner, own }: Card['yesterday'], nameOf: NameOf): string[] {
  if (!winner) return [];
  const member = nameOf(winner.userId);
  const line =
    own && own.place > 1
      ? t('{member} led yesterday, and you were **#{place, number}** of {total, number}', {
          member,
          place: own.place,
          total: own.of,
        })
      : t('{member} led yesterday', { member });
  return [`-# 👑 ${line}`];
}

export function drawCard(card: Card, nameOf: NameOf): Screen {
  const { battle, own, leaders, yesterday } = card;
  const { rival, teams, number, day } = battle;
  const others = leaders.total - leaders.tries.length;
  const describe = (lineUps: string[]): string =>
    [
      `> *${t('“{words}”', { words: rival.boast() })}*`,
      ...lineUps,
      ...ownLines(card),
      '',
      ...(leaders.total > 0 ? boardLines(leaders, nameOf, own?.userId) : [t('🥇 Nobody yet. Be the first!')]),
      ...yesterdayLines(yesterday, nameOf),
      `-# ${others > 0 ? `${t('players|+{count, number} more', { count: others })} · ` : ''}${nextBattle(endOf(card.calendar, day))}`,
    ].join('\n');
  const lineUps = [
    t('{trainer}: {team}', { trainer: rival.name(), team: speciesList(teams[RIVAL]) }),
    t('You: {team}', { team: speciesList(teams[MEMBER]) }),
  ];
  const title = t('📅 Daily #{number}: {rival}', { number, rival: rival.fullName() });
  return {
    embeds: [new EmbedBuilder({ color: STRIPE.orange, title, description: describe([]) })],
    picture: faceOffPicture(battle),
    withoutPicture: { description: describe(lineUps) },
    rows: [...(own ? [row(shareButton(day))] : []), lastRow(card)],
  };
}

function teamLines(team: Team): string[] {
  return team.flatMap((member) => {
    const { species, level, moves } = member;
    return [
      `${speciesEmoji(species)} **${speciesName(species)}** ${t('Lv {level}', { level })} · ${t('Speed {speed}', { speed: statsOf(member).speed })}`,
      `-# ${moveList(moves)}`,
    ];
  });
}

/** The rival's moves are open to all, so that hearing of another member's battle is no head start. */
export function teamsEmbed({ rival, teams }: Deal): EmbedBuilder {
  return new EmbedBuilder({
    color: STRIPE.orange,
    fields: [
      { name: t("{trainer}'s team", { trainer: rival.fullName() }), value: teamLines(teams[RIVAL]).join('\n') },
      { name: t('Your team'), value: teamLines(teams[MEMBER]).join('\n') },
    ],
    footer: { text: t('The first of each team leads.') },
  });
}

export function drawTeams(today: Today): Screen {
  return { embeds: [teamsEmbed(today.battle)], rows: [lastRow(today, 'teams')] };
}

function ownPlaceLine({ place, of: total, score }: Standing, isToday: boolean): string {
  const values = { place, total, score };
  return isToday
    ? t(
        'You are **#{place, number}** of {total, number}, with {score, plural, one {# point} other {# points}}.',
        values,
      )
    : t(
        'You were **#{place, number}** of {total, number}, with {score, plural, one {# point} other {# points}}.',
        values,
      );
}

export function drawBoard(today: Today, shown: { day: number; board: Board; own?: Standing }, nameOf: NameOf): Screen {
  const { day, board, own } = shown;
  const isToday = day === today.battle.day;
  const dayButton = (label: string, of: number): ReturnType<typeof button> =>
    button(dailyId('board', { argument: String(of) }), label, { disabled: of === day });
  const nobody = isToday ? t('Nobody has finished yet. Be the first!') : t('Nobody played.');
  const lines = [
    ...(board.total > 0 ? boardLines(board, nameOf, own?.userId) : [nobody]),
    ...(own ? ['', ownPlaceLine(own, isToday)] : []),
    `-# ${t("A point for each 1% of the rival's HP taken and, in a win, of yours left. Fewer turns break a tie.")}`,
  ];
  const title = isToday ? titleOf(today.battle.number) : t("📅 Yesterday's battle");
  return {
    embeds: [new EmbedBuilder({ color: STRIPE.orange, title, description: lines.join('\n') })],
    rows: [
      ...pagingRows(board.page, (page) => dailyId('board', { argument: `${day}.${page}` })),
      row(dayButton(t('Yesterday'), today.battle.day - 1), dayButton(t('Today'), today.battle.day)),
      lastRow(today, 'board'),
    ],
  };
}

/** The whole channel sees this, so it gives away nothing about the teams or the moves. */
export function drawShared(number: number, standing: Standing, nameOf: NameOf): Screen {
  const { userId, score, streak } = standing;
  const lines = [
    `${t('{member} scored **{score, plural, one {# point} other {# points}}**', { member: nameOf(userId), score })} · ${placeOf(standing)}`,
    summaryOf(standing),
    ...(streak > 1 ? [streakLine(streak)] : []),
  ];
  return {
    embeds: [new EmbedBuilder({ color: STRIPE.orange, title: titleOf(number), description: lines.join('\n') })],
    rows: [row(button(dailyId('open'), t("Play today's"), { ...PRIMARY, emoji: '📅' }))],
  };
}
