import { type ButtonBuilder, EmbedBuilder } from '@discordjs/builders';
import type { APISelectMenuOption } from 'discord-api-types/v10';
import { STEPS_TO_HATCH } from '../../../engines/pokemon/index.ts';
import { endOf } from '../../../host/calendar.ts';
import { customIds, parseCustomId } from '../../../host/custom-id.ts';
import type { DailyActivity } from '../../../host/manifest.ts';
import type { Row, Screen } from '../../../host/screen.ts';
import { STRIPE } from '../../../host/widgets/colours.ts';
import { button, menuRow, PRIMARY, row } from '../../../host/widgets/controls.ts';
import { countdown } from '../../../host/widgets/text.ts';
import { t } from '../../../text/messages.ts';
import { todayId } from './controls.ts';
import { calendarOf } from './days.ts';
import { ACTIVITY_PAY, GIFTS, payFor } from './pay.ts';
import { progressOf } from './quests/dealing.ts';
import { type Quest, QUESTS } from './quests/table.ts';
import type { DealtQuest, Today } from './storage.ts';
import type { Visit } from './visit.ts';
import { eggNeedsRoom, eggProgress, payWords, questText, rewardLines } from './wording.ts';

const NUMBERS = ['1️⃣', '2️⃣', '3️⃣'];
const WEEK = '🗓️';

/** A quest as the screen shows it. `way` is missing if the quest can't be done here. */
interface Entry {
  dealt: DealtQuest;
  quest: Quest;
  mark: string;
  way?: DailyActivity['button'];
}

function entriesOf({ standing }: Visit, dealt: DealtQuest | undefined, mark: string): Entry[] {
  const quest = dealt && QUESTS[dealt.id];
  return quest ? [{ dealt, quest, mark, way: quest.where(standing)?.button }] : [];
}

function streakLines({ today: { streak, gift } }: Visit): string[] {
  const reached = ((streak - 1) % GIFTS.length) + 1;
  const cells = GIFTS.map(({ eggs }, index) => (eggs ? '🥚' : index < reached ? '🟩' : '⬛'));
  return [
    t("🎁 Today's gift is in your bag: **{gift}**", { gift: payWords(gift) }),
    `${cells.join('')} ${t('Day {streak}', { streak })}`,
  ];
}

function questLine(today: Today, { dealt, quest, mark }: Entry): string {
  if (dealt.isDone) return `✅ ~~${questText(quest)}~~`;
  const progress = quest.goal > 1 ? [`**${progressOf(today, dealt)}/${quest.goal}**`] : [];
  const ends = mark === WEEK ? [t('ends {when}', { when: countdown(endOf(calendarOf(today), dealt.lastDay)) })] : [];
  return `${mark} ${[questText(quest), ...progress, payWords(dealt.pay), ...ends].join('\u00a0· ')}`;
}

function activityLines({ today, standing }: Visit): string[] {
  return [...standing.activities].map(([feature, { line, isDone }]) => {
    const prize = !isDone && today.paidOn[feature] !== today.visitedOn && ACTIVITY_PAY[feature]?.prize;
    return prize ? `${line} · ${payWords(payFor(prize, today.chapter))}` : line;
  });
}

function eggLines(today: Today): string[] {
  if (today.eggs === 0) return [];
  if (today.eggSteps >= STEPS_TO_HATCH) return [eggNeedsRoom()];
  const values = { count: today.eggs, progress: eggProgress(today) };
  return [t('🥚 {count, plural, one {Your egg} other {The first of # eggs}}: **{progress}** wins or catches', values)];
}

function newsLines({ rewards, streakNews, swapNews, wasDmRefused }: Visit): string[] {
  const lines = [
    streakNews === 'forgiven' && t('You missed a day, and your streak goes on. One a week is forgiven.'),
    streakNews === 'ended' && t('Welcome back! A new streak begins today.'),
    swapNews === 'swapped' && t('🔄 You have a new quest.'),
    swapNews === 'used' && t('You have had your swap for today.'),
    swapNews === 'no-other' && t('No other quest can be done here, so this one stays.'),
    wasDmRefused &&
      t("🔕 Discord didn't let me DM you, so your reminders are off. Allow DMs from this server, and ask again."),
  ];
  return [...lines.filter((line) => line !== false), ...rewardLines(rewards)];
}

/** Discord refuses two buttons with one id. These routes ignore the prompt, so it is used to tell the buttons apart. */
function numbered(customId: string, prompt: number): string {
  const { feature, route, ...parts } = parseCustomId(customId)!;
  return customIds(feature)(route, { ...parts, prompt });
}

function choices({ today, isReminded }: Visit, daily: Entry[]): APISelectMenuOption[] {
  const swappable = today.swappedOn < today.visitedOn ? daily.filter(({ dealt }) => !dealt.isDone) : [];
  return [
    ...swappable.map(({ dealt, quest, mark }) => ({
      value: `swap.${dealt.id}`,
      label: t('Swap this quest'),
      description: questText(quest),
      emoji: { name: mark },
    })),
    isReminded
      ? { value: 'remind.off', label: t('Stop reminders'), emoji: { name: '🔕' } }
      : { value: 'remind.on', label: t('Remind me of Today by DM'), emoji: { name: '🔔' } },
  ];
}

/** If the three quests' buttons have more letters than this, they fit on a phone only without their numbers. */
const LETTERS_BESIDE_NUMBERS = 20;

/** A finished quest keeps its button, greyed out, so that the others stay where they were. */
function rowsOf(visit: Visit, daily: Entry[], weekly: Entry[]): Row[] {
  const activities = [...visit.standing.activities.values()];
  const advice = daily.find(({ dealt, way }) => way && !dealt.isDone) ?? activities.find(({ isDone }) => !isDone);
  const hasRoomForNumbers = daily.map(({ way }) => way?.label ?? '').join('').length <= LETTERS_BESIDE_NUMBERS;
  const questButton = (entry: Entry, index: number): ButtonBuilder => {
    const { dealt, mark, way } = entry;
    const id = way ? numbered(way.customId, index + 1) : todayId('home', { prompt: index + 1 });
    const name = way?.label ?? (dealt.isDone ? '✓' : '–');
    const label = mark === WEEK ? t('button|Week') : hasRoomForNumbers ? `${index + 1}. ${name}` : name;
    return button(id, label, { ...(entry === advice && PRIMARY), disabled: dealt.isDone || !way });
  };
  const options = choices(visit, daily);
  const placeholder = options.length > 1 ? t('Swap a quest, or set a reminder') : t('Reminder');
  const buttonRows = [
    daily.map(questButton),
    activities.map((each) => button(each.button.customId, each.button.label, each === advice ? PRIMARY : {})),
    [
      ...weekly.map((entry) => questButton(entry, NUMBERS.length)),
      button(todayId('medals'), t('button|Medals')),
      button(todayId('home'), t('button|Refresh')),
    ],
  ];
  return [
    ...buttonRows.filter((buttons) => buttons.length > 0).map((buttons) => row(...buttons)),
    menuRow(todayId('choose'), options, { placeholder }),
  ];
}

export function drawToday(visit: Visit, notice?: string): Screen {
  const { today, standing } = visit;
  const daily = today.quests.flatMap((dealt, slot) => entriesOf(visit, dealt, NUMBERS[slot]!));
  const weekly = entriesOf(visit, today.weekly, WEEK);
  const footnote = [
    t('New day {when}', { when: countdown(endOf(calendarOf(today), today.visitedOn)) }),
    ...(standing.journey ? [] : [t('What you earn waits for your Journey')]),
  ];
  const paragraphs = [
    streakLines(visit),
    [...daily, ...weekly].map((entry) => questLine(today, entry)),
    [...activityLines(visit), ...eggLines(today), `-# ${footnote.join(' · ')}`],
  ];
  const description = paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
  return {
    content: [notice, ...newsLines(visit)].filter(Boolean).join('\n') || undefined,
    embeds: [new EmbedBuilder({ color: STRIPE.gold, title: `☀️ ${t('the screen of quests|Today')}`, description })],
    rows: rowsOf(visit, daily, weekly),
  };
}
