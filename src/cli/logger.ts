import { type Logger, pino } from 'pino';
import type { Settings } from './settings.ts';

/** Errors from libraries carry URLs, request bodies and query values, so only these fields are logged. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return {
    type: error.constructor.name,
    code: (error as NodeJS.ErrnoException).code,
    message: error.message,
    stack: error.stack,
  };
}

/** JSON lines on standard output, or coloured text when that is a terminal. */
export async function createLogger(level: Settings['logLevel']): Promise<Logger> {
  const options = { level, base: undefined, serializers: { err: describeError } };
  if (!process.stdout.isTTY) return pino(options, pino.destination({ sync: true }));
  const { default: pretty } = await import('pino-pretty');
  return pino(options, pretty({ sync: true, singleLine: true, colorize: !process.env.NO_COLOR }));
}
