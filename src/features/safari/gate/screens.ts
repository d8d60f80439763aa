import { EmbedBuilder } from '@discordjs/builders';
import { ButtonStyle } from 'discord-api-types/v10';
import { BALLS, FEE, STEPS, type Version } from '../../../engines/safari/zone.ts';
import type { Screen } from '../../../host/reply.ts';
import { button, row } from '../../../host/widgets/controls.ts';
import { asText } from '../../../host/widgets/text.ts';
import { safariId, versionMenu } from '../controls.ts';
import { COLOURS } from '../wording.ts';

export const STOCK_NAMES = ['BLUE', 'GARY', 'JOHN'] as const;

function attendantSays(...lines: string[]): EmbedBuilder[] {
  return [new EmbedBuilder().setColor(COLOURS.zone).setTitle('🌾 Safari Zone gate').setDescription(lines.join('\n'))];
}

export function drawOffer(version: Version, name: string | undefined): Screen {
  return {
    embeds: attendantSays(
      `"Hello${name ? `, **${asText(name)}**` : ' there'}! **₽${FEE}** buys you **${BALLS} Safari Balls** and **${STEPS} steps** in the park, and you keep all that you catch. Coming in?"`,
      '',
      `-# You have ₽${FEE} for every visit. The version decides which Pokémon live here.`,
    ),
    rows: [
      versionMenu(safariId('version'), version),
      row(
        button(safariId('pay', { subject: version }), `Pay ₽${FEE}`, { style: ButtonStyle.Success }),
        button(safariId('decline', { subject: version }), 'No thanks'),
      ),
    ],
  };
}

export function drawNameQuestion(version: Version, ownName: string): Screen {
  const id = (route: string, argument?: string): string => safariId(route, { subject: version, argument });
  return {
    embeds: attendantSays(
      '"Your first visit! What name shall I put in the book?"',
      '',
      '-# To change it later, use `/safari start name:`',
    ),
    rows: [
      row(
        button(id('sign', 'own'), ownName, { style: ButtonStyle.Primary }),
        button(id('ask-name'), 'Type a name', { emoji: '✏️' }),
      ),
      row(...STOCK_NAMES.map((name) => button(id('sign', name), name))),
    ],
  };
}

export function drawFarewell(version: Version): Screen {
  return {
    embeds: attendantSays('"Another day, then!"', '', `You keep your ₽${FEE}.`),
    rows: [row(button(safariId('version', { subject: version }), 'Back to the gate'))],
  };
}
