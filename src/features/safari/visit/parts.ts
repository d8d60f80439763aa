import type { ButtonBuilder } from '@discordjs/builders';
import { type APIEmbed, ButtonStyle } from 'discord-api-types/v10';
import { ZONE_SPECIES } from '../../../engines/safari/habitats.ts';
import type { Visit } from '../../../engines/safari/state.ts';
import type { Action } from '../../../engines/safari/visit.ts';
import { STEPS } from '../../../engines/safari/zone.ts';
import type { Scenery } from '../../../host/match/game.ts';
import type { Row } from '../../../host/reply.ts';
import { button, type ButtonLook, row } from '../../../host/widgets/controls.ts';
import { thumbnailOf } from '../../../host/widgets/sprite.ts';
import { asText } from '../../../host/widgets/text.ts';
import { counted } from '../../../text/format.ts';
import { safariId, shareCatchButton } from '../controls.ts';
import { catchLine } from '../wording.ts';
import { narrate } from './narration.ts';
import { catchId, freshCatchId, type Nicknames, type SafariMatch } from './state.ts';

export function visitId({ id, prompt }: SafariMatch, route: string, argument?: string): string {
  return safariId(route, { subject: id, prompt, argument });
}

export function actionButton(match: SafariMatch, action: Action, label: string, look?: ButtonLook): ButtonBuilder {
  return button(visitId(match, 'play', action), label, look);
}

export function trainerOf(match: SafariMatch): string {
  return asText(match.seats[0]?.name ?? '');
}

export function supplies({ steps, balls }: Visit): string {
  return `👣 **${steps}/${STEPS}** steps left\n🟢 **${counted(balls, 'ball')}** left`;
}

export function catchLines(match: SafariMatch, nicknames: Nicknames): string[] {
  return match.state.visit.catches.map((wild, index) =>
    catchLine({ ...wild, nickname: nicknames.get(catchId(match, index)) }),
  );
}

/** What the last click led to. */
export function storyLines(match: SafariMatch, nicknames: Nicknames): string[] {
  const { recent, speciesSoFar } = match.state;
  const nickname = nicknames.get(freshCatchId(match) ?? '');
  const aboutCatch = [
    `💻 ${nickname ? `**${asText(nickname)}**` : 'It'} is safe in Bill's PC.`,
    ...(speciesSoFar ? [`✨ A new species: that makes ${speciesSoFar} of ${ZONE_SPECIES.length}.`] : []),
  ];
  return recent.flatMap((event) => [narrate(event), ...(event.type === 'catch' ? aboutCatch : [])]);
}

export function freshCatchSprite(match: SafariMatch, scenery: Scenery): APIEmbed['thumbnail'] {
  const latest = match.state.visit.catches.at(-1);
  return latest && freshCatchId(match) ? thumbnailOf(latest.species, scenery) : undefined;
}

export function freshCatchRows(match: SafariMatch, nicknames: Nicknames): Row[] {
  const id = freshCatchId(match);
  if (!id) return [];
  const look = { emoji: '✏️', style: nicknames.has(id) ? ButtonStyle.Secondary : ButtonStyle.Success } as const;
  const label = nicknames.has(id) ? 'Rename' : 'Nickname';
  return [
    row(button(safariId('ask-nickname', { subject: id }), label, look), shareCatchButton(id).setLabel('Share catch')),
  ];
}
