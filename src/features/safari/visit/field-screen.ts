import { EmbedBuilder } from '@discordjs/builders';
import { ButtonStyle } from 'discord-api-types/v10';
import { type Habitat, slotsOf } from '../../../engines/safari/habitats.ts';
import { speciesName } from '../../../engines/safari/wild.ts';
import { BALLS, FEE, LINKS, RODS, STEPS_BETWEEN_AREAS } from '../../../engines/safari/zone.ts';
import type { Scenery } from '../../../host/match/game.ts';
import type { Row, Screen } from '../../../host/reply.ts';
import { button, menuRow, row } from '../../../host/widgets/controls.ts';
import { listOf } from '../../../host/widgets/text.ts';
import { pcButton } from '../controls.ts';
import { AREA_NAMES, COLOURS, placeName, ROD_NAMES } from '../wording.ts';
import {
  actionButton,
  catchLines,
  freshCatchRows,
  freshCatchSprite,
  storyLines,
  supplies,
  trainerOf,
  visitId,
} from './parts.ts';
import { freshCatchId, type Nicknames, type SafariMatch } from './state.ts';

const RARE_SLOTS = 2;

export function drawField(match: SafariMatch, scenery: Scenery, nicknames: Nicknames): Screen {
  const { visit, recent } = match.state;
  const story = recent.length > 0 ? storyLines(match, nicknames) : welcomeLines(match);
  const warning = visit.steps === 0 ? ['Your next step or cast ends the visit.'] : [];
  const embed = new EmbedBuilder({
    color: freshCatchId(match) ? COLOURS.caught : COLOURS.zone,
    author: { name: placeName(visit) },
    thumbnail: freshCatchSprite(match, scenery),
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

function rarities(habitat: Habitat): string {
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
        : `Rare there: ${rarities({ version, area })}`,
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
