import { EmbedBuilder } from '@discordjs/builders';
import { ButtonStyle } from 'discord-api-types/v10';
import { catchRateOf } from '../../../engines/safari/habitats.ts';
import { BALLS, STEPS } from '../../../engines/safari/zone.ts';
import type { Scenery } from '../../../host/match/game.ts';
import type { Screen } from '../../../host/reply.ts';
import { button, row } from '../../../host/widgets/controls.ts';
import { counted } from '../../../text/format.ts';
import { pcButton, safariId } from '../controls.ts';
import { COLOURS, VERSION_LOOKS } from '../wording.ts';
import { catchLines, freshCatchRows, storyLines, trainerOf, visitId } from './parts.ts';
import type { Nicknames, SafariMatch } from './state.ts';

/** Pictures the catch that was hardest to make. */
export function summaryEmbed(match: SafariMatch, { spriteUrl }: Scenery, nicknames: Nicknames): EmbedBuilder {
  const { version, steps, balls, met, catches } = match.state.visit;
  const [prize] = catches.toSorted((a, b) => catchRateOf(a, version) - catchRateOf(b, version));
  const lines = [
    `**${trainerOf(match)}** met ${met} Pokémon and caught ${catches.length > 0 ? `**${catches.length}**:` : 'none.'}`,
    ...catchLines(match, nicknames),
  ];
  return new EmbedBuilder()
    .setColor(COLOURS.caught)
    .setTitle('🌾 Safari summary')
    .setThumbnail((prize && spriteUrl(prize.species)) ?? null)
    .setDescription(lines.join('\n'))
    .setFooter({
      text: `${VERSION_LOOKS[version].name} · ${counted(STEPS - steps, 'step')} · ${counted(BALLS - balls, 'ball')} thrown`,
    });
}

export function drawSummary(match: SafariMatch, scenery: Scenery, nicknames: Nicknames): Screen {
  const { outOf, version } = match.state.visit;
  const closing = outOf ? storyLines(match, nicknames) : [earlyEnd(match)];
  return {
    embeds: [
      new EmbedBuilder().setColor(COLOURS.zone).setDescription(closing.join('\n')),
      summaryEmbed(match, scenery, nicknames),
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
