/** Marks a statement for Postgres to plan once for each connection, and not at every run. */
export function prepared(name: string, statement: string): string {
  return `/* ${name} */${statement}`;
}

/** The name that {@link prepared} gave a statement. Any other goes unnamed, as the typed client's vary without end. */
export function preparedName({ sql }: { sql: string }): string {
  return /^\/\* (\w+) \*\//.exec(sql)?.[1] ?? '';
}
