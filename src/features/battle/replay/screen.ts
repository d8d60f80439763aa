import { EmbedBuilder } from '@discordjs/builders';
import { speciesById } from '../../../engines/dex/index.ts';
import type { DrawContext } from '../../../host/match/match.ts';
import type { Row, Screen } from '../../../host/screen.ts';
import { healthBar } from '../../../host/widgets/bar.ts';
import { button, menuRow, row } from '../../../host/widgets/controls.ts';
import { type Page, pageOf, pagingRows } from '../../../host/widgets/paging.ts';
import { fullName, lookOf } from '../../pokemon/index.ts';
import { battleId } from '../controls.ts';
import { type Names, namesOf } from '../gen1/narration.ts';
import { statusLabel } from '../gen1/side-embed.ts';
import { resultLines } from '../wording.ts';
import type { Fighter, Turn } from './readers.ts';
import type { Recording } from './recording.ts';

const MOST_OPTIONS = 25;
/** With fewer turns than this, the buttons reach any of them quickly enough. */
const TURNS_FOR_A_MENU = 8;

export function turnName(index: number): string {
  return index === 0 ? 'Opening' : `Turn ${index}`;
}

export function withNickname(fighter: Fighter, seat: number, { nicknames }: Names): Fighter & { nickname?: string } {
  return { ...fighter, nickname: fighter.slot === undefined ? undefined : nicknames[seat]?.[fighter.slot] };
}

/** One turn, laid out as the board was: both sides as the turn left them, then what happened in it. */
export function drawReplay(recording: Recording, wanted: string, context: DrawContext): Screen {
  const { id, reader, turns } = recording;
  const page = pageOf(wanted, turns.length, 1);
  const { events, field } = turns[page.index] as Turn;
  const names = namesOf(recording);
  const isLast = page.index === page.count - 1;

  const sides = field.flatMap((fighter, seat) => (fighter ? fighterEmbed(fighter, seat, names, context) : []));
  const lines = [...reader.narrate(events, names, 'markdown'), ...(isLast ? ['', ...resultLines(recording)] : [])];
  const story = new EmbedBuilder()
    .setTitle(`${reader.title} replay · ${turnName(page.index)}${page.index > 0 ? ` of ${page.count - 1}` : ''}`)
    .setDescription(lines.join('\n').trim() || null);
  return {
    embeds: [...sides.toReversed(), story],
    rows: [
      ...pagingRows(page, (argument) => battleId('replay-turn', { subject: id, argument })),
      ...jumpRows(id, page),
      row(button(battleId('replay-text', { subject: id }), 'Download as text')),
    ],
  };
}

function fighterEmbed(fighter: Fighter, seat: number, names: Names, { spriteUrl }: DrawContext): EmbedBuilder {
  const { species, level, hp, maxHp, status } = fighter;
  const { emoji, colour } = lookOf(speciesById(species).types);
  const state = hp === 0 ? 'fainted' : status && statusLabel(status);
  return new EmbedBuilder()
    .setColor(colour)
    .setAuthor({ name: names.trainers[seat] ?? '' })
    .setTitle(`${emoji} ${fullName(withNickname(fighter, seat, names))}${level ? ` · Lv ${level}` : ''}`)
    .setThumbnail(spriteUrl(species) ?? null)
    .setDescription(`${healthBar(hp, maxHp)}\n${[`**${hp}/${maxHp} HP**`, state].filter(Boolean).join(' · ')}`);
}

/** A long battle offers evenly spaced turns. */
function jumpRows(id: string, { count }: Page): Row[] {
  if (count <= TURNS_FOR_A_MENU) return [];
  const step = Math.ceil(count / MOST_OPTIONS);
  const stops = Array.from({ length: Math.ceil(count / step) }, (_, stop) => stop * step);
  const options = stops.map((index) => ({ label: turnName(index), value: String(index) }));
  return [menuRow(battleId('replay-turn', { subject: id }), options, { placeholder: 'Jump to a turn' })];
}
