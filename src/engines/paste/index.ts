export { MAX_NICKNAME_LENGTH } from './heading.ts';
export { describeProblem, type PasteProblem } from './problem.ts';
export { MAX_PASTE_BYTES, type ParsedPaste, parsePaste } from './read.ts';
export { formatPaste } from './write.ts';
