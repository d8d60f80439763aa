import { EmbedBuilder } from '@discordjs/builders';
import { ButtonStyle } from 'discord-api-types/v10';
import type { Encounter } from '../../../engines/safari/state.ts';
import { speciesName } from '../../../engines/safari/wild.ts';
import type { Scenery } from '../../../host/match/game.ts';
import type { Screen } from '../../../host/reply.ts';
import { buttonRows } from '../../../host/widgets/controls.ts';
import { thumbnailOf } from '../../../host/widgets/sprite.ts';
import { placeName } from '../wording.ts';
import { MOOD_LOOKS, narrate } from './narration.ts';
import { actionButton, supplies } from './parts.ts';
import type { SafariMatch } from './state.ts';

const ADVICE = 'Bait makes it stay, but harder to catch. A rock makes it easier, but it may flee sooner.';

/** The buttons stand two by two, as on the cartridge. */
export function drawEncounter(match: SafariMatch, { wild, mood }: Encounter, scenery: Scenery): Screen {
  const { visit, recent } = match.state;
  const { emoji, label, colour } = MOOD_LOOKS[mood];
  const embed = new EmbedBuilder({
    color: colour,
    author: { name: placeName(visit) },
    title: `${speciesName(wild)} · Lv ${wild.level}`,
    thumbnail: thumbnailOf(wild.species, scenery),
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
