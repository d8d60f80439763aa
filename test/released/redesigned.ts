/** Patterns for the recorded controls and games whose screens have since been changed on purpose, one to a line. */
const REDESIGNED = [];

export const isRedesigned = (name) => REDESIGNED.some((pattern) => pattern.test(name));
