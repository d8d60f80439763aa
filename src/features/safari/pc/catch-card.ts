import { EmbedBuilder } from '@discordjs/builders';
import { moveById, movesAtLevel, speciesById, type Stats } from '../../../engines/dex/index.ts';
import { MAX_DV } from '../../../engines/gen1/team.ts';
import { wildStats } from '../../../engines/safari/wild.ts';
import type { Scenery } from '../../../host/match/game.ts';
import { catchLine, COLOURS, placeName } from '../wording.ts';
import type { Catch } from './storage.ts';

const STAT_NAMES: [keyof Stats, string][] = [
  ['hp', 'HP'],
  ['attack', 'Attack'],
  ['defense', 'Defense'],
  ['speed', 'Speed'],
  ['special', 'Special'],
];

export function dvSummary({ dvs }: Catch): string {
  const total = STAT_NAMES.reduce((sum, [stat]) => sum + dvs[stat], 0);
  return `DVs ${total} of ${MAX_DV * STAT_NAMES.length}`;
}

export function catchCard(caught: Catch, { spriteUrl }: Scenery): EmbedBuilder {
  const species = speciesById(caught.species);
  const stats = wildStats(caught);
  const statLines = STAT_NAMES.map(([stat, name]) => `${name} **${stats[stat]}** · DV ${caught.dvs[stat]}`);
  const moves = movesAtLevel(species, caught.level).map((move) => moveById(move).name);
  return new EmbedBuilder()
    .setColor(COLOURS.caught)
    .setThumbnail(spriteUrl(species.id) ?? null)
    .setDescription(`${catchLine(caught)}\n${species.types.join(' / ')}`)
    .addFields(
      { name: 'Moves', value: moves.join(', ') },
      { name: 'Stats', value: [...statLines, `-# Inborn talent: ${dvSummary(caught)}`].join('\n') },
    )
    .setFooter({ text: placeName(caught) })
    .setTimestamp(caught.caughtAt);
}
