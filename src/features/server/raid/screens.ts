import { type ButtonBuilder, EmbedBuilder } from '@discordjs/builders';
import { RAID_LEVEL, RAID_TEAM_SIZE, RAID_TURNS } from '../../../engines/raid/index.ts';
import { type Calendar, endOf, lastDayOf } from '../../../host/calendar.ts';
import type { NameOf } from '../../../host/member-names.ts';
import type { Row, Screen } from '../../../host/screen.ts';
import { healthBar } from '../../../host/widgets/bar.ts';
import { STRIPE } from '../../../host/widgets/colours.ts';
import { button, type ButtonLook, menuRow, PRIMARY, row } from '../../../host/widgets/controls.ts';
import { countdown } from '../../../host/widgets/text.ts';
import { calledName, moveList, numberTwins, plainName, speciesEmoji } from '../../../libraries/pokemon/index.ts';
import type { Raid, RaidFighter } from '../../../store/generated/client.ts';
import { listOf } from '../../../text/format.ts';
import { t } from '../../../text/messages.ts';
import { todayButton } from '../../member/today/index.ts';
import { bossPicture } from './picture.ts';
import { barOf, hasFallen, roomFor, type Standings, triesOn } from './raids.ts';
import type { Candidate } from './teams.ts';
import { fightButton, raidId, standingLines, stateLine, titleOf, traitLine } from './wording.ts';

/** A raid as anyone may see it. */
export interface RaidView {
  raid: Raid;
  calendar: Calendar;
  standings: Standings;
  nameOf: NameOf;
}

/** A member's own part in it. */
export interface Part {
  raid: Raid;
  fighter: RaidFighter;
  calendar: Calendar;
  today: number;
  /** Whether the server has `/today` switched on. */
  offersToday: boolean;
}

function drawRaid({ raid, calendar, standings, nameOf }: RaidView, own: string[], rows: Row[]): Screen {
  const when = countdown(endOf(calendar, lastDayOf(raid.week)));
  const isLive = raid.endDay === null;
  const lines = [
    stateLine(raid),
    isLive ? traitLine(raid) : '',
    ...standingLines(standings, nameOf),
    ...own,
    isLive ? `-# ${t('It leaves {when}', { when })}` : '',
    isLive && raid.hpForATry !== null ? `-# ${t('This boss grows as more of you join in.')}` : '',
  ];
  const description = lines.filter(Boolean).join('\n');
  const { hp, maxHp } = barOf(raid);
  return {
    embeds: [
      new EmbedBuilder({ color: hasFallen(raid) ? STRIPE.gold : STRIPE.red, title: titleOf(raid), description }),
    ],
    picture: bossPicture(raid),
    withoutPicture: { description: `${healthBar(hp, maxHp, 10)}\n${description}` },
    rows,
  };
}

export function drawPost(view: RaidView): Screen {
  if (view.raid.endDay !== null) return drawRaid(view, [], []);
  const invitation = t('Everyone who fights gets a prize, and an egg if it falls. You need no Pokémon of your own.');
  return drawRaid(view, [invitation], [row(button(raidId('open'), t('verb|Fight'), PRIMARY))]);
}

/** Why the member can't begin a try now, if there is a reason. */
export function whyNoTry({ raid, fighter, calendar, today }: Part): string | undefined {
  if (raid.endDay !== null) return t('This raid is over.');
  if (roomFor(raid, fighter) <= 0) return t('You have dealt half of its HP. The rest is for the others.');
  if (triesOn(today, fighter) > 0) return undefined;
  return today < lastDayOf(raid.week)
    ? t('You have used your tries. More come {when}.', { when: countdown(endOf(calendar, today)) })
    : t('You have used your tries for this boss.');
}

export function triesLine(part: Part): string {
  const tries = triesOn(part.today, part.fighter);
  return whyNoTry(part) ?? t('You have **{tries, plural, one {# try} other {# tries}}** left.', { tries });
}

/** The blue button is for another try, or else for Today. There is none if the server has Today switched off. */
export function nextStep(part: Part, fightLabel: string): ButtonBuilder[] {
  if (!whyNoTry(part)) return [fightButton(part.raid, fightLabel)];
  return part.offersToday ? [todayButton(PRIMARY)] : [];
}

export const damageLine = ({ damage }: RaidFighter): string =>
  t('Your damage this week: **{damage, number}**', { damage });

const teamLine = (team: Candidate[]): string => t('**Team:** {team}', { team: listOf(team.map(calledName)) });

export function drawCard(view: RaidView, part: Part, team: Candidate[]): Screen {
  const { raid, fighter } = part;
  const dealt = fighter.tries > 0 ? damageLine(fighter) : '';
  if (raid.endDay !== null) {
    const egg = fighter.tries > 0 && hasFallen(raid) ? t("🥚 You have earned this week's raid egg.") : '';
    const next = `-# ${t('Next boss {when}', { when: countdown(endOf(part.calendar, lastDayOf(raid.week))) })}`;
    return drawRaid(
      view,
      [dealt, egg, hasFallen(raid) ? next : ''],
      part.offersToday ? [row(todayButton(PRIMARY))] : [],
    );
  }
  const rules = t('Deal all the damage that you can in {turns} turns.', { turns: RAID_TURNS });
  return drawRaid(
    view,
    [dealt || rules, triesLine(part), teamLine(team)],
    [row(...nextStep(part, t('verb|Fight')), button(raidId('team'), t('Team')))],
  );
}

export function drawTeamPage(part: Part, team: Candidate[], choices: Candidate[]): Screen {
  const { raid } = part;
  const labels = numberTwins(
    choices.map((each) => (each.isRental ? t('{pokemon} (rental)', { pokemon: plainName(each) }) : plainName(each))),
  );
  const options = choices.map(({ id, species, moves }, index) => ({
    value: id,
    label: labels[index]!,
    description: moveList(moves),
    emoji: { name: speciesEmoji(species) },
    default: team.some((each) => each.id === id),
  }));
  const lines = [
    traitLine(raid),
    ...team.map((each) => `${speciesEmoji(each.species)} **${calledName(each)}**: ${moveList(each.moves)}`),
    `-# ${t('Pick up to {most}. All fight at level {level}, fully trained, and the most promising are listed first.', { most: RAID_TEAM_SIZE, level: RAID_LEVEL })}`,
  ];
  const back = (look?: ButtonLook): ButtonBuilder => button(raidId('card'), t('‹ Back'), look);
  return {
    embeds: [new EmbedBuilder({ color: STRIPE.red, title: titleOf(raid), description: lines.join('\n') })],
    rows: [
      menuRow(raidId('pick', { argument: String(raid.week) }), options, {
        placeholder: t('Your team'),
        most: RAID_TEAM_SIZE,
      }),
      whyNoTry(part) ? row(back(PRIMARY)) : row(fightButton(raid, t('verb|Fight')), back()),
    ],
  };
}
