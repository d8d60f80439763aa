/** A command's result, on standard output. */
export function print(lines: readonly string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

/** Anything that is not the result. */
export function remark(line: string): void {
  process.stderr.write(`${line}\n`);
}
