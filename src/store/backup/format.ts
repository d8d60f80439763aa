import { z } from 'zod';

/**
 * A backup is gzipped lines of JSON: a header; for each table, its heading and then its rows; the sequences; a trailer.
 * A row is an array of Postgres's own text for each value, which every version of Postgres reads back exactly.
 */
export const FORMAT = 1;

export const Header = z.object({
  tallgrassBackup: z.literal(FORMAT),
  createdAt: z.iso.datetime(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })),
});
export type Header = z.infer<typeof Header>;

export const Heading = z.object({ table: z.string(), columns: z.array(z.string()) });
export type Heading = z.infer<typeof Heading>;

/** `last` is the latest number that the sequence gave out. */
export const Sequence = z.object({ sequence: z.string(), last: z.string() });
export type Sequence = z.infer<typeof Sequence>;

/** The digest of every line before it, each with its line feed. */
export const Trailer = z.object({ sha256: z.string() });

/** Lines of rows, left as text because Postgres both writes and parses them. */
export interface Rows {
  rows: string[];
}

export type Part = Header | Heading | Rows | Sequence;
