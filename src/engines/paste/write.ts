import { moveById, speciesById } from '../dex/index.ts';
import { MAX_LEVEL, type Team, type TeamMember } from '../gen1/team.ts';
import { EVS, IVS, spreadLines } from './spreads.ts';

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
