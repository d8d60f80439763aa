import { EmbedBuilder } from '@discordjs/builders';
import { ButtonStyle } from 'discord-api-types/v10';
import { MOST_PLAYERS, POINTS } from '../../engines/cup/index.ts';
import { FORMAT_LABELS, type Tier } from '../../engines/formats/index.ts';
import { pictureOf, type Screen } from '../../host/screen.ts';
import { STRIPE } from '../../host/widgets/colours.ts';
import { button, type ButtonLook, menuRow, OPTIONS_IN_A_MENU, row } from '../../host/widgets/controls.ts';
import { pageOf, pagingRows } from '../../host/widgets/paging.ts';
import { clip, countdown } from '../../host/widgets/text.ts';
import { counted } from '../../text/format.ts';
import { speciesList } from '../pokemon/index.ts';
import type { Team } from '../teams/index.ts';
import { type Cup, postLink } from './cup.ts';
import { type Box, type Entry, isPlayed, type Part, partsOf } from './parts.ts';
import { cupPainter } from './picture.ts';
import { CANCELLED_BECAUSE, cupId, cupName, describeTerms, entrantText } from './wording.ts';

const MOST_NAMES_LISTED = 24;

const cupButton = (cup: Cup, route: string, label: string, look?: ButtonLook): ReturnType<typeof button> =>
  button(cupId(route, { subject: cup.id }), label, look);

function cupEmbed(cup: Cup, lines: string[], footer?: string): EmbedBuilder {
  const description = [`-# ${describeTerms(cup)}`, ...lines].filter(Boolean).join('\n');
  return new EmbedBuilder({
    color: STRIPE.gold,
    title: `🏆 ${cupName(cup)}`,
    description,
    footer: footer ? { text: footer } : undefined,
  });
}

function drawSignUp(cup: Cup): Screen {
  const { entrants, startsAt, userId, readyMinutes } = cup;
  const names = entrants.slice(-MOST_NAMES_LISTED).map((entrant) => entrantText(cup, entrant));
  const others = entrants.length - names.length;
  const lines = [
    startsAt
      ? `⏳ It starts ${countdown(startsAt)}.`
      : `It starts when ${userId ? `<@${userId}>` : 'an admin'} presses **Start**.`,
    `Each pairing gets a thread, and ${counted(readyMinutes, 'minute')} to press **Ready**.`,
    `\n**${entrants.length} of ${MOST_PLAYERS} players**`,
    names.join(', ') + (others > 0 ? ` and ${others} more` : ''),
  ];
  return {
    embeds: [cupEmbed(cup, lines)],
    rows: [
      row(
        cupButton(cup, 'join', 'Join', { style: ButtonStyle.Primary }),
        cupButton(cup, 'leave', 'Leave'),
        cupButton(cup, 'start', 'Start'),
      ),
    ],
  };
}

function entryText(cup: Cup, { seed = 0, hasWon }: Entry): string {
  const entrant = cup.entrants[seed - 1];
  if (!entrant) return '…';
  return hasWon ? `**${entrantText(cup, entrant)}**` : entrantText(cup, entrant);
}

function boxLine(cup: Cup, { entries, isLive, note }: Box): string {
  const score = entries[0]?.wins === undefined ? 'vs' : entries.map(({ wins }) => wins).join('–');
  return `${isLive ? '⚔️ ' : ''}${entries.map((entry) => entryText(cup, entry)).join(` ${score} `)}${note ? ` (${note})` : ''}`;
}

function partLines(cup: Cup, part: Part): string[] {
  if ('rows' in part) {
    return [
      ...part.rows.map(
        ({ place, seed, record, points, hasLeft }) =>
          `${place}\\. ${entryText(cup, { seed })}${hasLeft ? ' (left)' : ''} · **${points}** · ${record}`,
      ),
      `-# Points (${POINTS.win} a win, ${POINTS.draw} a draw), then won–drawn–lost`,
    ];
  }
  return part.columns.flatMap(({ title, boxes }) => {
    const known = boxes.filter((each) => isPlayed(each) && each.entries.some(({ name }) => name !== undefined));
    return known.length > 0 ? [`-# ${title}`, ...known.map((box) => boxLine(cup, box))] : [];
  });
}

function statusLine(cup: Cup): string {
  const { status, reason, entrants } = cup;
  if (status === 'cancelled')
    return `**Cancelled.** ${reason ? CANCELLED_BECAUSE[reason] : ''} \`/cup create\` holds another.`;
  const champion = entrants.find(({ isChampion }) => isChampion);
  return champion ? `👑 **${entrantText(cup, champion)}** is the champion!` : '';
}

function drawPart(cup: Cup, parts: Part[], index: number): Screen {
  const part = parts[index];
  const footer = parts.length > 1 ? `Part ${index + 1} of ${parts.length}` : undefined;
  const embeds = [cupEmbed(cup, [statusLine(cup), ...(part ? partLines(cup, part) : [])], footer)];
  return {
    embeds,
    picture:
      part &&
      pictureOf(cupPainter, part, `The cup's ${'rows' in part ? 'table' : 'bracket'}, which the text also gives`),
  };
}

/** The one public post. Leave is where Start was, and only asks. */
export function drawPost(cup: Cup): Screen {
  if (cup.status === 'open') return drawSignUp(cup);
  const { parts, current } = partsOf(cup);
  const browse = cupButton(cup, 'browse', 'Browse', { disabled: parts.length < 2 });
  const running = [
    cupButton(cup, 'mine', 'My battle', { style: ButtonStyle.Primary }),
    browse,
    cupButton(cup, 'ask-leave', 'Leave'),
  ];
  const buttons = cup.status === 'running' ? running : parts.length > 1 ? [browse] : [];
  return { ...drawPart(cup, parts, current), rows: buttons.length > 0 ? [row(...buttons)] : [] };
}

/** A member's own view, which turns through the parts without moving everyone else's. */
export function drawBrowser(cup: Cup, wanted: string): Screen {
  const { parts, current } = partsOf(cup);
  const page = pageOf(wanted || current, parts.length, 1);
  return {
    ...drawPart(cup, parts, page.index),
    rows: pagingRows(page, (to) => cupId('part', { subject: cup.id, argument: to })),
  };
}

export function drawTeamChoice(cup: Cup, tier: Tier, teams: Team[]): Screen {
  const options = teams
    .slice(0, OPTIONS_IN_A_MENU)
    .map(({ id, name, members }) => ({ value: id, label: name, description: clip(speciesList(members), 100) }));
  return {
    content: `Which team will you bring? These are legal in ${FORMAT_LABELS[tier]}. It is copied now and stays secret; press **Join** again to change it.`,
    rows: [menuRow(cupId('join-with', { subject: cup.id }), options, { placeholder: 'Your teams, then samples' })],
  };
}

export function drawLeaveQuestion(cup: Cup): Screen {
  return {
    content: `Leave **${cupName(cup)}**? You lose whatever you have still to play, and can't come back.`,
    rows: [
      row(cupButton(cup, 'drop-out', 'Leave for good', { style: ButtonStyle.Danger })),
      row(cupButton(cup, 'stay', 'Stay in', { style: ButtonStyle.Primary })),
    ],
  };
}

export function drawAnnouncement(cup: Cup, userId: string): Screen {
  const players = counted(cup.entrants.length, 'player');
  return {
    content: `👑 <@${userId}> wins **${cupName(cup)}**, of ${players}! The trophy is on their \`/profile show\`. [See how it went](${postLink(cup)})`,
    pings: [userId],
  };
}
