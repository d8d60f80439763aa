import type { BattleEvent, SideId } from '../../../engines/gen1/index.ts';
import type { Match } from '../../../host/match/match.ts';
import { asText } from '../../../host/widgets/text.ts';
import { type Emphasis, narrate } from '../../commentary/index.ts';
import { broughtTeamOf } from '../brought-team.ts';

/** Trainers' names and nicknames as the members typed them, not yet escaped. */
export interface Names {
  trainers: [string, string];
  /** By side, then by slot. */
  nicknames: [(string | undefined)[], (string | undefined)[]];
}

export function namesOf({ seats }: Pick<Match, 'seats'>): Names {
  const nicknamesOf = (side: SideId): (string | undefined)[] =>
    broughtTeamOf(seats[side])?.members.map(({ nickname }) => nickname) ?? [];
  return { trainers: [seats[0]?.name ?? '', seats[1]?.name ?? ''], nicknames: [nicknamesOf(0), nicknamesOf(1)] };
}

/** What is left of a description's 4,096 characters beside the longest list of moves. */
export const LONGEST_STORY = 3400;
const BOLD: Emphasis[] = ['turn', 'move', 'highlight'];

const lengthOf = (lines: string[]): number => lines.join('\n').length;

/** One turn in Markdown. Metronome and Mirror Move can call each other without end, so the middle may have to go. */
export function narrateTurn(events: readonly BattleEvent[], { trainers, nicknames }: Names): string[] {
  const escaped = (side: SideId): (string | undefined)[] => nicknames[side].map((name) => name && asText(name));
  // The verdict announces a winner, but only the narration knows why a battle was drawn.
  const told = events.filter((event) => event.type !== 'end' || event.outcome === 'draw');
  const lines = narrate(told, {
    trainers: [asText(trainers[0]), asText(trainers[1])],
    pokemon: [escaped(0), escaped(1)],
    emphasize: (text, kind) => (BOLD.includes(kind) ? `**${text}**` : text),
  });
  let shown = lines;
  for (let kept = lines.length >> 1; lengthOf(shown) > LONGEST_STORY && kept > 0; kept--) {
    shown = [...lines.slice(0, kept), '…', ...lines.slice(-kept)];
  }
  return shown;
}
