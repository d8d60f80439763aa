interface PostgresError {
  code?: string;
  message?: string;
}

interface PrismaError {
  meta?: { driverAdapterError?: { cause?: { originalCode?: string; originalMessage?: string } } };
}

const UNIQUE_VIOLATION = '23505';

/** Postgres's own code and message, whether or not the error came through Prisma. */
export function postgresErrorIn(error: unknown): PostgresError {
  const cause = (error as PrismaError).meta?.driverAdapterError?.cause;
  return cause ? { code: cause.originalCode, message: cause.originalMessage } : (error as PostgresError);
}

export function isUniqueViolation(error: unknown): boolean {
  return postgresErrorIn(error).code === UNIQUE_VIOLATION;
}
