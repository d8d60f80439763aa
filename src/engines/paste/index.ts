export { MAX_NICKNAME_LENGTH } from './member.ts';
export { formatPaste, MAX_PASTE_BYTES, type ParsedPaste, parsePaste } from './paste.ts';
export { describeProblem, type PasteProblem } from './problem.ts';
