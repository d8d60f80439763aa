/** A timestamp column that Postgres has turned into JSON. It is in UTC, and the JSON does not say so. */
export function timeFromJson(text: string): Date {
  return new Date(`${text}Z`);
}
