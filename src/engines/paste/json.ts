// Showdown's JSON form: a list of sets.
import { z } from 'zod';
import { type Block, type Line, LINE_END, tidyLine } from './lines.ts';
import type { PasteProblem } from './problem.ts';

const STATS = ['hp', 'atk', 'def', 'spa', 'spd', 'spe'] as const;
const spreadSchema = z.record(z.string(), z.number().nullable()).nullish();
const setSchema = z.object({
  name: z.string().nullish(),
  species: z.string().nullish(),
  moves: z.array(z.string()).nullish(),
  level: z.number().nullish(),
  evs: spreadSchema,
  ivs: spreadSchema,
});

/** Every line stays, so that a place in the result is on the same line as in the paste. */
function tidyJson(paste: string): string {
  const text = paste.split(LINE_END).map(tidyLine).join('\n');
  // A phone or a word processor curls every quote.
  return text.includes('"') ? text : text.replace(/[“”]/g, '"');
}

/** Enough of a paste's start to tell its form by. */
const OPENING = 1000;

export function isJson(paste: string): boolean {
  return /^\s*(?:\[\s*)?\{\s*"/.test(tidyJson(paste.slice(0, OPENING)));
}

const lineAt = (json: string, offset: number): number => json.slice(0, offset).split('\n').length;

/** Where each outermost object opens, which `JSON.parse` does not tell. */
function setOffsets(json: string): number[] {
  const offsets: number[] = [];
  let depth = 0;
  for (const { 0: token, index } of json.matchAll(/"(?:\\.|[^"\\])*"|[{}]/g)) {
    if (token === '{' && depth++ === 0) offsets.push(index);
    if (token === '}') depth--;
  }
  return offsets;
}

function spread(label: string, values: z.infer<typeof spreadSchema>): string {
  const parts = STATS.flatMap((stat) => (typeof values?.[stat] === 'number' ? [`${values[stat]} ${stat}`] : []));
  return `${label}: ${parts.join(' / ')}`;
}

function blockOf(set: z.infer<typeof setSchema>, lineOf: (key: string) => number): Block {
  const { name, species, moves, level, evs, ivs } = set;
  const line = (key: string, text: string): Line => ({ number: lineOf(key), text: tidyLine(text) });
  const details = (moves ?? []).filter(Boolean).map((move) => line(move, `- ${move}`));
  if (level) details.push(line('level', `Level: ${level}`));
  // Showdown writes six zeros for a set with no EVs line, and plays it with full ones.
  if (STATS.some((stat) => evs?.[stat])) details.push(line('evs', spread('EVs', evs)));
  details.push(line('ivs', spread('IVs', ivs)));
  return { heading: line('species', name && species ? `${name} (${species})` : species || name || ''), details };
}

export function jsonBlocks(paste: string): Block[] | PasteProblem {
  const json = tidyJson(paste);
  let sets: unknown[];
  try {
    sets = [JSON.parse(json)].flat();
  } catch (error) {
    const offset = Number(/position (\d+)/.exec(String(error))?.[1] ?? json.trimEnd().length);
    return { line: lineAt(json, offset), message: 'The JSON is broken by this point. Copy the whole team again.' };
  }
  const offsets = setOffsets(json);
  const blocks: Block[] = [];
  for (const [index, set] of sets.entries()) {
    const start = offsets[index] ?? 0;
    const lineOf = (key: string): number =>
      lineAt(json, start + Math.max(0, json.slice(start, offsets[index + 1]).indexOf(`"${key}"`)));
    const { data, error } = setSchema.safeParse(set);
    if (!data) {
      const key = String(error.issues[0]?.path[0] ?? 'species');
      return { line: lineOf(key), message: `The "${key}" of Pokémon ${index + 1} is not as Showdown writes it.` };
    }
    if (!data.species && !data.name)
      return { line: lineOf('species'), message: `Pokémon ${index + 1} has no "species".` };
    blocks.push(blockOf(data, lineOf));
  }
  return blocks;
}
