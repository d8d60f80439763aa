// One part of a bracket or a table, as text and as a picture.
import { POINTS } from '../../../engines/cup/index.ts';
import { drawable } from '../../../host/pictures/text.ts';
import { type Picture, pictureOf } from '../../../host/screen.ts';
import type { Cup, Entrant } from './cup.ts';
import { type Box, type Entry, isPlayed, type Part, type TableRow } from './parts.ts';
import { type CupScene, cupPainter } from './picture.ts';
import { entrantName, entrantText, OUTCOME_NOTES, roundTitle, seedName } from './wording.ts';

const recordOf = ({ wins, draws, losses }: TableRow): string => `${wins}–${draws}–${losses}`;

/** A cancelled cup keeps the pairings that it never finished, but none is being played. */
const isLive = ({ status }: Cup, { isOpen }: Box): boolean => isOpen && status === 'running';

export function entrantsIn({ entrants }: Cup, part: Part): Entrant[] {
  const entries = 'rows' in part ? part.rows : part.columns.flatMap(({ boxes }) => boxes.flatMap((box) => box.entries));
  return entrants.filter(({ seed }) => entries.some((entry) => entry.seed === seed));
}

/** The picture has the seed in place of a name that its font lacks, so the text then gives both. */
function entryText(cup: Cup, { seed = -1, hasWon }: Entry): string {
  const entrant = cup.entrants[seed];
  if (!entrant) return '…';
  const plain = entrantName(cup, entrant);
  const drawn = drawable(plain);
  const name = hasWon ? `**${entrantText(cup, entrant)}**` : entrantText(cup, entrant);
  if (drawn === plain) return name;
  // It may be written from right to left, and would then turn the score beside it round.
  const isolated = `\u2068${name}\u2069`;
  return drawn ? isolated : `${seedName(seed)} (${isolated})`;
}

function boxLine(cup: Cup, box: Box): string {
  const { entries, outcome } = box;
  const score = entries[0]?.wins === undefined ? 'vs' : entries.map(({ wins }) => wins).join('–');
  const sides = entries.map((entry) => entryText(cup, entry)).join(` ${score} `);
  if (isLive(cup, box)) return `⚔️ ${sides}`;
  const note = outcome ? OUTCOME_NOTES[outcome] : cup.status === 'cancelled' && 'not finished';
  return note ? `${sides} (${note})` : sides;
}

export function partLines(cup: Cup, part: Part): string[] {
  if ('rows' in part) {
    return [
      ...part.rows.map(
        (row) =>
          `${row.place}\\. ${entryText(cup, row)}${row.isOut ? ' (left)' : ''} · **${row.points}** · ${recordOf(row)}`,
      ),
      `-# Points (${POINTS.win} a win, ${POINTS.draw} a draw), then won–drawn–lost`,
    ];
  }
  return part.columns.flatMap((column) => {
    const known = column.boxes.filter((box) => isPlayed(box) && box.entries.some(({ seed }) => seed !== undefined));
    return known.length > 0 ? [`-# ${roundTitle(cup, column)}`, ...known.map((box) => boxLine(cup, box))] : [];
  });
}

function sceneOf(cup: Cup, part: Part): CupScene {
  const nameOf = (seed: number): string => drawable(entrantName(cup, cup.entrants[seed] as Entrant), seedName(seed));
  if ('rows' in part) return { rows: part.rows.map((row) => ({ ...row, name: nameOf(row.seed) })) };
  return {
    columns: part.columns.map((column) => ({
      title: roundTitle(cup, column),
      cards: column.boxes.map((box) => ({
        key: box.key,
        from: box.from,
        isLive: isLive(cup, box),
        entries: box.entries.map((entry) =>
          entry.seed === undefined ? entry : { ...entry, name: nameOf(entry.seed) },
        ),
      })),
    })),
  };
}

export function partPicture(cup: Cup, part: Part): Picture {
  const description = `The cup's ${'rows' in part ? 'table' : 'bracket'}, which the text also gives`;
  return pictureOf(cupPainter, sceneOf(cup, part), description);
}
