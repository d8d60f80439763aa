import type { BattleEvent, SideId } from '../../engines/gen1/index.ts';
import { asText } from '../../host/widgets/text.ts';
import { type Emphasis, narrateBriefly } from '../commentary/index.ts';

/** Trainers' names and nicknames as the members typed them, not yet escaped. */
export interface Names {
  /** A wild Pokémon's side has none. */
  trainers: [string | undefined, string | undefined];
  /** By side, then by slot. */
  nicknames: [(string | undefined)[], (string | undefined)[]];
}

/** What is left of a description's 4,096 characters beside the longest HP lines and list of moves. */
const LONGEST_STORY = 2600;
const BOLD: Emphasis[] = ['move', 'highlight'];

const lengthOf = (lines: string[]): number => lines.join('\n> ').length;
const escaped = (name: string | undefined): string | undefined => name && asText(name);

/** The heading has the turn and the verdict has the winner, but only the narration knows why a battle was drawn. */
export function isNarrated(event: { type: string }): event is BattleEvent {
  return 'side' in event || ('outcome' in event && event.outcome === 'draw');
}

/**
 * One turn in Markdown, a line for each action. Metronome and Mirror Move can call each other without end, so the
 * middle may have to go.
 */
export function narrateTurn(events: readonly BattleEvent[], { trainers, nicknames }: Names): string[] {
  const team = (side: SideId): (string | undefined)[] => nicknames[side].map(escaped);
  const lines = narrateBriefly(events.filter(isNarrated), {
    trainers: [escaped(trainers[0]), escaped(trainers[1])],
    pokemon: [team(0), team(1)],
    emphasize: (text, kind) => (BOLD.includes(kind) ? `**${text}**` : text),
  });
  let shown = lines;
  for (let kept = lines.length >> 1; lengthOf(shown) > LONGEST_STORY && kept > 0; kept--) {
    shown = [...lines.slice(0, kept), '…', ...lines.slice(-kept)];
  }
  return shown;
}
