import picocolors from 'picocolors';

export type Colours = ReturnType<typeof picocolors.createColors>;
export type Screen = Pick<NodeJS.WriteStream, 'isTTY' | 'columns'> & { write(text: string): unknown };

/** Whether someone is watching a terminal that can move its cursor. */
export function isLive(screen: Screen, env = process.env): boolean {
  return Boolean(screen.isTTY) && env.TERM !== 'dumb';
}

/** Each stream decides for itself, since one may be a terminal while the other is a file. NO_COLOR beats FORCE_COLOR. */
export function coloursFor(screen: Screen, env = process.env): Colours {
  const wanted = env.FORCE_COLOR ? !['0', 'false'].includes(env.FORCE_COLOR) : isLive(screen, env);
  return picocolors.createColors(wanted && !env.NO_COLOR);
}

/** A command's result, on standard output. */
export function print(lines: readonly string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

/** Anything that is not the result goes to standard error. */
export function printStatus(line: string): void {
  process.stderr.write(`${line}\n`);
}
