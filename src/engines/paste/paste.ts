import { findSpecies, moveById, speciesById } from '../dex/index.ts';
import { bestMember, MAX_LEVEL, MAX_TEAM_SIZE, type Team, type TeamMember } from '../gen1/team.ts';
import { headingMistake, isDetail, isMoveLine, readHeading, withDetail } from './member.ts';
import { Mistake, type PasteProblem, quote } from './problem.ts';
import { EVS, IVS, spreadLines } from './spreads.ts';

interface Line {
  readonly number: number;
  readonly text: string;
}

const LINE_END = /\r\n|[\n\r\u0085\u2028\u2029]/;
/** The zero-width joiner stays, because it holds a nickname's emoji together. */
const INVISIBLE = /(?!\u200d)[\p{Cc}\p{Cf}\p{Cs}]/gu;
/** ANSI colour codes, which a terminal's output keeps when it is saved to a file. */
const COLOUR_CODE = /\p{Cc}\[[\d;]*[mK]/gu;
const OPENING_FENCE = /^(?:`{3,}|~{3,}) ?([\w-]*)$/;

/** A word after a fence names a language, unless the team starts right there. */
function withoutFences(text: string): string {
  const word = OPENING_FENCE.exec(text)?.[1];
  if (word !== undefined) return findSpecies(word) ? word : '';
  let end = text.length;
  while (text[end - 1] === '`') end--;
  return text
    .slice(0, end)
    .replace(/^`{3,}/, '')
    .trim();
}

/** The lines that hold a letter or digit, without the spacing and fences that editors and chat programs add. */
function linesOf(paste: string): Line[] {
  return paste
    .split(LINE_END)
    .map((raw, index) => {
      const visible = raw
        .replaceAll('\t', ' ')
        .replace(COLOUR_CODE, '')
        .replace(INVISIBLE, '')
        .replace(/\s+/g, ' ')
        .trim();
      return { number: index + 1, text: withoutFences(visible.normalize()) };
    })
    .filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
}

/** Some forty times the longest real team. */
export const MAX_PASTE_BYTES = 64 * 1024;
const MAX_PROBLEMS = 5;
const MAX_LINE_LENGTH = 500;

export type ParsedPaste =
  /** `name` comes from a `=== [gen1ou] Name ===` title. */
  | { readonly ok: true; readonly team: Team; readonly name?: string }
  /** The first few, in order of line. */
  | { readonly ok: false; readonly problems: readonly [PasteProblem, ...PasteProblem[]] };

/** One Pokémon's lines. */
interface Block {
  readonly heading: Line;
  readonly details: Line[];
}

const isTitle = ({ text }: Line): boolean => text.startsWith('===') && text.endsWith('===');

function nameIn(title: Line): string {
  return title.text.replace(/^=+ ?(\[[^\]]*\])?|=+$/g, '').trim();
}

/** Blank lines are no guide, since copying adds and drops them: any line that is not a detail opens a Pokémon. */
function blocksOf(lines: readonly Line[]): Block[] {
  const blocks: Block[] = [];
  for (const line of lines) {
    const open = blocks.at(-1);
    if (open && isDetail(line.text) && !readHeading(line.text)) open.details.push(line);
    else blocks.push({ heading: line, details: [] });
  }
  return blocks;
}

function readMember({ heading: line, details }: Block, problems: PasteProblem[]): TeamMember[] {
  const heading = readHeading(line.text);
  if (!heading) {
    problems.push({ line: line.number, message: headingMistake(line.text).message });
    return [];
  }
  const { species, ...naming } = heading;
  if (!details.some(({ text }) => isMoveLine(text))) {
    const example = moveById(species.levelUp[0]![1]).name;
    problems.push({ line: line.number, message: `${species.name} has no moves. Add a line such as "- ${example}".` });
  }
  let member: TeamMember = { ...bestMember(species.id, []), ...naming };
  for (const { number, text } of details) {
    if (problems.length >= MAX_PROBLEMS) break;
    const next = withDetail(member, text);
    if (next instanceof Mistake) problems.push({ line: number, message: next.message });
    else member = next;
  }
  return [member];
}

function refuse(line: number, message: string): ParsedPaste {
  return { ok: false, problems: [{ line, message }] };
}

/** Reads a team in Showdown's paste format. Whatever it leaves out is at its best. No clause is checked. */
export function parsePaste(paste: string): ParsedPaste {
  if (paste.length > MAX_PASTE_BYTES) return refuse(1, 'This is over 64 KB, far more than a team. Paste one team.');
  const lines = linesOf(paste);
  const overlong = lines.find(({ text }) => text.length > MAX_LINE_LENGTH);
  if (overlong) return refuse(overlong.number, 'This line is far too long. Give each Pokémon and move its own line.');
  const title = lines[0] && isTitle(lines[0]) ? lines.shift() : undefined;
  const secondTitle = lines.find(isTitle);
  if (secondTitle) return refuse(secondTitle.number, 'Another team starts here. Paste one team at a time.');
  if (lines.length === 0) return refuse(1, 'There is no Pokémon here. Give a species, then moves such as "- Surf".');

  const problems: PasteProblem[] = [];
  const team: TeamMember[] = [];
  for (const block of blocksOf(lines)) {
    if (problems.length >= MAX_PROBLEMS) break;
    const { number, text } = block.heading;
    if (team.length === MAX_TEAM_SIZE && readHeading(text)) {
      problems.push({ line: number, message: `${quote(text)} would be a seventh Pokémon. Keep six.` });
      break;
    }
    team.push(...readMember(block, problems));
  }
  const [first, ...rest] = problems;
  if (first) return { ok: false, problems: [first, ...rest] };
  const name = title && nameIn(title);
  return name ? { ok: true, team, name } : { ok: true, team };
}

function formatMember({ species, nickname, level, statExperience, dvs, moves }: TeamMember): string {
  // Showdown doesn't read the gender signs.
  const name = speciesById(species).name.replace('♀', '-F').replace('♂', '-M');
  return [
    nickname ? `${nickname} (${name})` : name,
    ...(level === MAX_LEVEL ? [] : [`Level: ${level}`]),
    ...spreadLines(statExperience, EVS),
    ...spreadLines(dvs, IVS),
    ...moves.map((move) => `- ${moveById(move).name}`),
  ].join('\n');
}

/** A paste that Showdown and `parsePaste` both read. Nicknames are as typed, so they may hold backticks. */
export function formatPaste(team: Team): string {
  return `${team.map(formatMember).join('\n\n')}\n`;
}
