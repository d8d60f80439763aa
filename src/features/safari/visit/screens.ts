import { type ButtonBuilder, EmbedBuilder } from '@discordjs/builders';
import { type APIEmbed, ButtonStyle } from 'discord-api-types/v10';
import { catchRateOf, type Habitat, slotsOf, ZONE_SPECIES } from '../../../engines/safari/habitats.ts';
import type { Encounter, Visit } from '../../../engines/safari/state.ts';
import type { Action } from '../../../engines/safari/visit.ts';
import { speciesName } from '../../../engines/safari/wild.ts';
import { BALLS, FEE, LINKS, RODS, STEPS, STEPS_BETWEEN_AREAS } from '../../../engines/safari/zone.ts';
import type { DrawContext } from '../../../host/match/match.ts';
import type { Row, Screen } from '../../../host/screen.ts';
import { button, type ButtonLook, buttonRows, menuRow, row } from '../../../host/widgets/controls.ts';
import { thumbnailOf } from '../../../host/widgets/sprite.ts';
import { asText, listOf } from '../../../host/widgets/text.ts';
import { counted } from '../../../text/format.ts';
import { pcButton, pokemonLine } from '../../pc/index.ts';
import { safariId, shareCatchButton } from '../controls.ts';
import { AREA_NAMES, COLOURS, placeName, ROD_NAMES, VERSION_LOOKS } from '../wording.ts';
import { MOOD_LOOKS, narrate } from './narration.ts';
import { catchId, freshCatchId, type Nicknames, type SafariMatch } from './state.ts';

function visitId({ id, prompt }: SafariMatch, route: string, argument?: string): string {
  return safariId(route, { subject: id, prompt, argument });
}

function actionButton(match: SafariMatch, action: Action, label: string, look?: ButtonLook): ButtonBuilder {
  return button(visitId(match, 'play', action), label, look);
}

function trainerOf(match: SafariMatch): string {
  return asText(match.seats[0]?.name ?? '');
}

function supplies({ steps, balls }: Visit): string {
  return `👣 **${steps}/${STEPS}** steps left\n🟢 **${counted(balls, 'ball')}** left`;
}

function catchLines(match: SafariMatch, nicknames: Nicknames): string[] {
  return match.state.visit.catches.map((wild, index) =>
    pokemonLine({ ...wild, nickname: nicknames.get(catchId(match, index)) }),
  );
}

/** What the last click led to. */
function storyLines(match: SafariMatch, nicknames: Nicknames): string[] {
  const { recent, speciesSoFar } = match.state;
  const nickname = nicknames.get(freshCatchId(match) ?? '');
  const aboutCatch = [
    `💻 ${nickname ? `**${asText(nickname)}**` : 'It'} is safe in Bill's PC.`,
    ...(speciesSoFar ? [`✨ A new species: that makes ${speciesSoFar} of ${ZONE_SPECIES.length}.`] : []),
  ];
  return recent.flatMap((event) => [narrate(event), ...(event.type === 'catch' ? aboutCatch : [])]);
}

function freshCatchSprite(match: SafariMatch, context: DrawContext): APIEmbed['thumbnail'] {
  const latest = match.state.visit.catches.at(-1);
  return latest && freshCatchId(match) ? thumbnailOf(latest.species, context) : undefined;
}

function freshCatchRows(match: SafariMatch, nicknames: Nicknames): Row[] {
  const id = freshCatchId(match);
  if (!id) return [];
  const look = { emoji: '✏️', style: nicknames.has(id) ? ButtonStyle.Secondary : ButtonStyle.Success } as const;
  const label = nicknames.has(id) ? 'Rename' : 'Nickname';
  return [
    row(button(safariId('ask-nickname', { subject: id }), label, look), shareCatchButton(id).setLabel('Share catch')),
  ];
}

const RARE_SLOTS = 2;

export function drawField(match: SafariMatch, context: DrawContext, nicknames: Nicknames): Screen {
  const { visit, recent } = match.state;
  const story = recent.length > 0 ? storyLines(match, nicknames) : welcomeLines(match);
  const warning = visit.steps === 0 ? ['Your next step or cast ends the visit.'] : [];
  const embed = new EmbedBuilder({
    color: freshCatchId(match) ? COLOURS.caught : COLOURS.zone,
    author: { name: placeName(visit) },
    thumbnail: freshCatchSprite(match, context),
    description: [...story, '', supplies(visit), ...warning].join('\n'),
  });
  return {
    embeds: [embed],
    rows: [
      ...freshCatchRows(match, nicknames),
      row(
        actionButton(match, 'walk', 'Walk', { emoji: '🌾', style: ButtonStyle.Primary }),
        actionButton(match, 'step', 'One step'),
        button(visitId(match, 'pause'), 'Pause'),
      ),
      row(...RODS.map((rod) => actionButton(match, `fish-${rod}`, ROD_NAMES[rod]))),
      areaMenu(match),
    ],
  };
}

function welcomeLines(match: SafariMatch): string[] {
  return [
    `You pay ₽${FEE} and are handed ${BALLS} Safari Balls. "Good hunting, **${trainerOf(match)}**!"`,
    '',
    '**Walk** goes on until something appears. A cast of a rod takes one step.',
  ];
}

function rareSpecies(habitat: Habitat): string {
  return listOf(slotsOf(habitat).slice(-RARE_SLOTS).map(speciesName));
}

function areaMenu(match: SafariMatch): Row {
  const { version, area: here, steps } = match.state.visit;
  const options = LINKS[here].map((area) => ({
    value: `go-${area}`,
    label: `${AREA_NAMES[area]} area`,
    description:
      steps < STEPS_BETWEEN_AREAS
        ? 'Too far: the visit would end on the way'
        : `Rare there: ${rareSpecies({ version, area })}`,
  }));
  return menuRow(visitId(match, 'play'), options, { placeholder: `Change area (${STEPS_BETWEEN_AREAS} steps)` });
}

export function drawPause(match: SafariMatch, nicknames: Nicknames): Screen {
  const { visit } = match.state;
  const catches = catchLines(match, nicknames);
  const embed = new EmbedBuilder()
    .setColor(COLOURS.zone)
    .setAuthor({ name: placeName(visit) })
    .setTitle('⏸️ Paused')
    .setDescription(
      [
        supplies(visit),
        '',
        catches.length > 0 ? `**${trainerOf(match)}** has caught ${catches.length}:` : 'Nothing caught yet.',
        ...catches,
        '',
        '-# There is no clock. `/safari show` brings this visit back at any time. If you leave, you keep your catches.',
      ].join('\n'),
    );
  return {
    embeds: [embed],
    rows: [
      row(button(visitId(match, 'resume'), 'Resume', { style: ButtonStyle.Primary }), pcButton()),
      row(button(visitId(match, 'leave'), 'Leave the Zone', { style: ButtonStyle.Danger })),
    ],
  };
}

const ADVICE = 'Bait makes it stay, but harder to catch. A rock makes it easier, but it may flee sooner.';

/** The buttons stand two by two, as on the cartridge. */
export function drawEncounter(match: SafariMatch, { wild, mood }: Encounter, context: DrawContext): Screen {
  const { visit, recent } = match.state;
  const { emoji, label, colour } = MOOD_LOOKS[mood];
  const embed = new EmbedBuilder({
    color: colour,
    author: { name: placeName(visit) },
    title: `${speciesName(wild)} · Lv ${wild.level}`,
    thumbnail: thumbnailOf(wild.species, context),
    description: [`Mood: ${emoji} **${label}**`, '', ...recent.map(narrate), '', supplies(visit)].join('\n'),
    footer: { text: ADVICE },
  });
  const buttons = [
    actionButton(match, 'ball', 'Ball', { emoji: '🟢', style: ButtonStyle.Primary }),
    actionButton(match, 'bait', 'Bait', { emoji: '🍎' }),
    actionButton(match, 'rock', 'Rock', { emoji: '🪨' }),
    actionButton(match, 'run', 'Run', { emoji: '🏃' }),
  ];
  return { embeds: [embed], rows: buttonRows(buttons, 2) };
}

/** The thumbnail is the catch with the lowest catch rate. */
export function summaryEmbed(match: SafariMatch, { spriteUrl }: DrawContext, nicknames: Nicknames): EmbedBuilder {
  const { version, steps, balls, met, catches } = match.state.visit;
  const [hardest] = catches.toSorted((a, b) => catchRateOf(a, version) - catchRateOf(b, version));
  const lines = [
    `**${trainerOf(match)}** met ${met} Pokémon and caught ${catches.length > 0 ? `**${catches.length}**:` : 'none.'}`,
    ...catchLines(match, nicknames),
  ];
  return new EmbedBuilder()
    .setColor(COLOURS.caught)
    .setTitle('🌾 Safari summary')
    .setThumbnail((hardest && spriteUrl(hardest.species)) ?? null)
    .setDescription(lines.join('\n'))
    .setFooter({
      text: `${VERSION_LOOKS[version].name} · ${counted(STEPS - steps, 'step')} · ${counted(BALLS - balls, 'ball')} thrown`,
    });
}

export function drawSummary(match: SafariMatch, context: DrawContext, nicknames: Nicknames): Screen {
  const { outOf, version } = match.state.visit;
  const closing = outOf ? storyLines(match, nicknames) : [earlyEnd(match)];
  return {
    embeds: [
      new EmbedBuilder().setColor(COLOURS.zone).setDescription(closing.join('\n')),
      summaryEmbed(match, context, nicknames),
    ],
    rows: [
      ...(outOf ? freshCatchRows(match, nicknames) : []),
      // Share stays away from where Ball was, as one tap too many would post to the channel.
      row(pcButton(), button(visitId(match, 'share-visit'), 'Share visit', { emoji: '📣' })),
      row(button(safariId('gate', { subject: version }), 'Visit again', { emoji: '🔁', style: ButtonStyle.Primary })),
    ],
  };
}

function earlyEnd({ ending, state }: SafariMatch): string {
  return ending?.reason === 'forfeit'
    ? `🚪 You leave early, and hand back ${counted(state.visit.balls, 'ball')} at the gate.`
    : '🚪 This visit was closed. Its catches are yours to keep.';
}
